title: One setting in place of two
tier: 2
concepts: [superset, version-bump]
path: pom.xml

base: |
  <project>
    <modelVersion>4.0.0</modelVersion>
    <groupId>org.example</groupId>
    <artifactId>library</artifactId>
    <version>1.4.0</version>
    <build><plugins><plugin>
      <artifactId>maven-compiler-plugin</artifactId>
      <configuration>
        <source>11</source>
        <target>11</target>
      </configuration>
    </plugin></plugins></build>
  </project>

local:
  branch: main
  message: Build for Java 17
  text: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>org.example</groupId>
      <artifactId>library</artifactId>
      <version>1.4.0</version>
      <build><plugins><plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <source>17</source>
          <target>17</target>
        </configuration>
      </plugin></plugins></build>
    </project>

remote:
  branch: build/release-flag
  message: 'Build for Java 17, and state the level once: release replaces source and target'
  text: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>org.example</groupId>
      <artifactId>library</artifactId>
      <version>1.4.0</version>
      <build><plugins><plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <release>17</release>
        </configuration>
      </plugin></plugins></build>
    </project>

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.util.concurrent.Callable;
      import javax.xml.xpath.XPathFactory;
      import org.xml.sax.InputSource;

      class Checks {
        public static void main(String[] args) {
          check({{number}}, () -> {{run}});
        }

        static void check(int number, Callable<Object> code) {
          try {
            System.out.println("check " + number + ": " + code.call());
          } catch (Exception error) {
            System.out.println("check " + number + " threw: " + error);
          }
        }

        static String pom(String path) throws Exception {
          return XPathFactory.newInstance().newXPath().evaluate(path, new InputSource("pom.xml"));
        }
      }

checks:
  - name: the build is for Java 17
    for: local
    run: pom("//release | //target")
    expect: 17
  - name: release is the only setting
    for: remote
    run: pom("concat(count(//configuration/*), ' ', name(//configuration/*))")
    expect: '1 release'

answers:
  - accepted: [remote]
    hint: After each pick, in how many places would the next upgrade have to be made?
    why: >-
      Both branches move to Java 17. build/release-flag also replaced the two settings with
      `release`, so its line alone does what both wanted.
