title: A chart that has to match its data
tier: 5
concepts: [binary-file, several-files]
base:
  chart.png:
    base64: |
      iVBORw0KGgoAAAANSUhEUgAAAGAAAABQCAMAAADRPICnAAAABlBMVEX///8wYMCPMJ/5AAAA
      CnRFWHRUaXRsZQBiYXJzhmP5EAAAAERJREFUeNrt1rEKACAIQEH7/59udxMsyO6Ngt5qhCQN
      a6UAAACgA6guAAAAwE2gOgcAXgC6DgEAAAAAAAAAAKeeX+mTNgZBCsG6bg7zAAAAAElFTkSu
      QmCC
  visits.py: |
    # chart.png has a bar for each of these.
    VISITS = {
        "Mon": 35,
        "Tue": 60,
        "Wed": 45,
        "Thu": 75,
    }
local:
  branch: data/friday
  message: Bring the figures up to date
  files:
    chart.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAHgAAABQCAMAAADlRUG7AAAABlBMVEX///8wYMCPMJ/5AAAA
        CnRFWHRUaXRsZQBiYXJzhmP5EAAAAEpJREFUeNrtziESADAIBDH6/0/X1zEDgpKVJwgRkqRV
        nScwGAwG98PZQ+C9cPohMBjcDlftYDC4Du4GwGAwGAwGg8FgMPgHWNLoLoFbDYFzezFGAAAA
        AElFTkSuQmCC
    visits.py: |
      # chart.png has a bar for each of these.
      VISITS = {
          "Mon": 35,
          "Tue": 60,
          "Wed": 45,
          "Thu": 75,
          "Fri": 55,
      }
remote:
  branch: main
  message: Draw the chart again, after an upgrade of the plotter
  files:
    chart.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAGAAAABQCAMAAADRPICnAAAABlBMVEX09PQoeLiL1kq1AAAA
        CnRFWHRUaXRsZQBiYXJzhmP5EAAAAERJREFUeNrt1rEKACAIQEH7/59udxMsyO6Ngt5qhCQN
        a6UAAACgA6guAAAAwE2gOgcAXgC6DgEAAAAAAAAAAKeeX+mTNgZBCsG6bg7zAAAAAElFTkSu
        QmCC
checks:
  - name: the chart has a bar for each day
    for: local
    file: chart.png
    run: file.text.charCodeAt(19) / 24
    expect: 5
  - name: Friday is counted
    for: local
    file: visits.py
    run: VISITS["Fri"]
    expect: 55
answers:
  - file: chart.png
    accepted: [local]
    why: The merged data has five days, and only the chart from data/friday has five bars. That of main was drawn from the old figures.
    hint: Count the bars, and then the days.
