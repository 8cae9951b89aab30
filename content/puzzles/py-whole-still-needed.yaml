title: Unused, until now
tier: 5
concepts: [deleted-file]
base:
  post.py: |
    def heading(title):
        return f"<h1>{title}</h1>"
  slugs.py: |
    def slug(title):
        return title.lower().replace(" ", "-")
local:
  branch: main
  message: Delete slugs.py, which nothing imports
  files:
    slugs.py: null
remote:
  branch: feature/links
  message: Give each post a link, without punctuation
  files:
    post.py: |
      from slugs import slug


      def link(title):
          return f"/posts/{slug(title)}"


      def heading(title):
          return f"<h1>{title}</h1>"
    slugs.py: |
      import re


      def slug(title):
          return "-".join(re.findall(r"\w+", title.lower()))
checks:
  - name: a post has a link
    for: remote
    file: post.py
    run: link("Hello, world!")
    expect: /posts/hello-world
  - name: a post has a heading
    for: local
    file: post.py
    run: heading("Hi")
    expect: <h1>Hi</h1>
answers:
  - file: slugs.py
    accepted: [remote]
    why: main deleted the file because nothing used it. feature/links now imports it in post.py, so that reason is gone.
    hint: Is the reason for the deletion still true of the merged files?
