title: One line, two new names
tier: 4
concepts: [imports, same-line]
path: comment.py

base: |
  # The build fails if a name is imported twice.
  from markup import tidy


  def render(comment):
      html = tidy(comment)
      return f"<p>{html}</p>"

local:
  branch: main
  message: Escape HTML in comments, so that nobody can post their own tags
  text: |
    # The build fails if a name is imported twice.
    from markup import escape, tidy


    def render(comment):
        html = tidy(comment)
        html = escape(html)
        return f"<p>{html}</p>"

remote:
  branch: feature/links
  message: Turn web addresses in comments into clickable <a> tags
  text: |
    # The build fails if a name is imported twice.
    from markup import linkify, tidy


    def render(comment):
        html = tidy(comment)
        html = linkify(html)
        return f"<p>{html}</p>"

modules:
  markup: |
    import re

    def tidy(text):
        return text.strip()

    def escape(text):
        return text.replace("<", "&lt;").replace(">", "&gt;")

    def linkify(text):
        return re.sub(r"https:\S+", r'<a href="\g<0>">\g<0></a>', text)

checks:
  - name: a tag in a comment is escaped
    for: local
    run: render(" <b> ")
    expect: <p>&lt;b&gt;</p>
  - name: an address becomes a link
    for: remote
    run: render("https://example.com")
    expect: <p><a href="https://example.com">https://example.com</a></p>
  - name: no name is imported twice
    for: merge
    run: |
      import ast
      names = [node.name for node in ast.walk(ast.parse(file.text)) if isinstance(node, ast.alias)]
      {name for name in names if names.count(name) > 1}
    expect: []

answers:
  - accepted: []
    solutions:
      - |
        from markup import escape, linkify, tidy
      - |
        from markup import escape, tidy
        from markup import linkify
    mistakes:
      - loses: local
        text: |
          from markup import tidy
          from markup import linkify
      - loses: remote
        text: |
          from markup import tidy
          from markup import escape
    hint: List the names that the merged file uses, and read the comment at its top.
    why: >-
      Each line lacks the other branch's new name, and taking both imports `tidy` twice, which this
      project's build refuses. Type one import with all three names.
  - accepted: [both-local-first]
    hint: One step removes tags and the other makes them.
    why: >-
      main's escaping has to come first. Run after the step from feature/links, it would turn the
      new `<a>` tags into plain text.
