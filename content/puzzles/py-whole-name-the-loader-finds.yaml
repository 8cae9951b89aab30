title: The name that the loader looks for
tier: 5
concepts: [renamed-file, several-files]
base:
  export.py: |
    def write(rows):
        return "\n".join(",".join(row) for row in rows)
  report.py: |
    ROWS = [["day", "visits"], ["Mon", "12"]]
local:
  branch: feature/formats
  message: Load each format by its name
  files:
    export.py: null
    format_csv.py: |
      def write(rows):
          return "\n".join(",".join(row) for row in rows)
    formats.py: |
      from importlib import import_module


      def export(kind, rows):
          module = import_module(f"format_{kind}")
          return module.write(rows)
remote:
  branch: main
  message: Say in the file's name that it writes CSV
  files:
    csv_export.py: |
      def write(rows):
          return "\n".join(",".join(row) for row in rows)
    export.py: null
checks:
  - name: the CSV format is found
    for: local
    file: formats.py
    run: export("csv", [["a", "b"]])
    expect: a,b
  - name: there is no second copy of the CSV writer
    for: local
    file: report.py
    run: |
      try:
          __import__("csv_export")
          found = "still there"
      except ModuleNotFoundError:
          found = "gone"
      found
    expect: gone
answers:
  - file: export.py
    accepted: [local]
    why: formats.py only finds a file whose name starts with `format_`. That name also says CSV, which is all that main wanted.
    hint: No import line names this file. How else could it be loaded?
