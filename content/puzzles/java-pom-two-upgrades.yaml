title: Each branch is ahead once
tier: 3
concepts: [version-bump, same-line]
path: pom.xml

base: |
  <project>
    <modelVersion>4.0.0</modelVersion>
    <groupId>org.example</groupId>
    <artifactId>invoices</artifactId>
    <version>3.0.0</version>
    <dependencies>
      <dependency>
        <groupId>org.example</groupId>
        <artifactId>pdf</artifactId>
        <version>2.8.0</version>
      </dependency>
      <dependency>
        <groupId>org.example</groupId>
        <artifactId>mail</artifactId>
        <version>1.4.2</version>
      </dependency>
    </dependencies>
  </project>

local:
  branch: main
  message: We need at least pdf 2.10.0 and mail 1.4.9
  text: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>org.example</groupId>
      <artifactId>invoices</artifactId>
      <version>3.0.0</version>
      <dependencies>
        <dependency>
          <groupId>org.example</groupId>
          <artifactId>pdf</artifactId>
          <version>2.10.0</version>
        </dependency>
        <dependency>
          <groupId>org.example</groupId>
          <artifactId>mail</artifactId>
          <version>1.4.9</version>
        </dependency>
      </dependencies>
    </project>

remote:
  branch: fix/attachments
  message: We need at least pdf 2.9.3 and mail 1.5.0
  text: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>org.example</groupId>
      <artifactId>invoices</artifactId>
      <version>3.0.0</version>
      <dependencies>
        <dependency>
          <groupId>org.example</groupId>
          <artifactId>pdf</artifactId>
          <version>2.9.3</version>
        </dependency>
        <dependency>
          <groupId>org.example</groupId>
          <artifactId>mail</artifactId>
          <version>1.5.0</version>
        </dependency>
      </dependencies>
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
  - name: pdf is new enough for main
    for: local
    run: pom("//dependency[artifactId='pdf']/version")
    expect: 2.10.0
  - name: mail is new enough for the attachments
    for: remote
    run: pom("//dependency[artifactId='mail']/version")
    expect: 1.5.0
  - name: each dependency has one version
    for: merge
    run: pom("count(//dependency/version)")
    expect: 2

answers:
  - accepted: [local]
    hint: Compare the versions part by part, as numbers.
    why: >-
      Each branch names the least that it needs, so the later version serves both. 2.10.0 from main
      is later than 2.9.3, since 10 is more than 9.
  - accepted: [remote]
    hint: Which is the first part in which the two differ?
    why: >-
      1.5.0 from fix/attachments is later than 1.4.9, so it serves both branches. A dependency can
      have only one version.
