title: A logo for the dark header
tier: 5
concepts: [binary-file, several-files]
base:
  header.js: |
    // logo.png has the same background as the header.
    export const header = {
      background: 'white',
      logo: 'logo.png',
    };
  logo.png:
    base64: |
      iVBORw0KGgoAAAANSUhEUgAAAGAAAABgCAMAAADVRocKAAAABlBMVEX///8ufTI1V+6vAAAA
      CnRFWHRUaXRsZQBsZWFmbYeDhgAAAM5JREFUeNrt2DEOwkAQQ1H7/pemyRJEKMjOfJaV/Gv0
      3EQBRkoppZQ2yCNONrDhj8G8Wf3wjfGHb4ofviHe5wdo3wT/6pv2Tftu5998075p37Tv3X2D
      z+fUwG3ftG/aN/H+nB74R9/N34+lgSm/Z2Ch3zKw0u8Y+GK9/vt2mV8fWOyXBxp9zfjVga18
      TfjFgWZftC/a112/NrChL9oX7Yv2BT6fuv6lBnzRvoj353UA9M+7EsQ/D2MUPy57GP+T2yV+
      emXvxvjVO6WUUgJ6AB2FCWcmc2miAAAAAElFTkSuQmCC
local:
  branch: main
  message: Brighten the logo a little
  files:
    logo.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAGAAAABgCAMAAADVRocKAAAABlBMVEX///9DwEp67Z8nAAAA
        CnRFWHRUaXRsZQBsZWFmbYeDhgAAAM5JREFUeNrt2DEOwkAQQ1H7/pemyRJEKMjOfJaV/Gv0
        3EQBRkoppZQ2yCNONrDhj8G8Wf3wjfGHb4ofviHe5wdo3wT/6pv2Tftu5998075p37Tv3X2D
        z+fUwG3ftG/aN/H+nB74R9/N34+lgSm/Z2Ch3zKw0u8Y+GK9/vt2mV8fWOyXBxp9zfjVga18
        TfjFgWZftC/a112/NrChL9oX7Yv2BT6fuv6lBnzRvoj353UA9M+7EsQ/D2MUPy57GP+T2yV+
        emXvxvjVO6WUUgJ6AB2FCWcmc2miAAAAAElFTkSuQmCC
remote:
  branch: feature/night
  message: Give the site its new colours
  files:
    header.js: |
      // logo.png has the same background as the header.
      export const header = {
        background: 'navy',
        logo: 'logo.png',
      };
    logo.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAGAAAABgCAMAAADVRocKAAAABlBMVEUAAIBm4GweHmb5AAAA
        CnRFWHRUaXRsZQBsZWFmbYeDhgAAAM5JREFUeNrt2DEOwkAQQ1H7/pemyRJEKMjOfJaV/Gv0
        3EQBRkoppZQ2yCNONrDhj8G8Wf3wjfGHb4ofviHe5wdo3wT/6pv2Tftu5998075p37Tv3X2D
        z+fUwG3ftG/aN/H+nB74R9/N34+lgSm/Z2Ch3zKw0u8Y+GK9/vt2mV8fWOyXBxp9zfjVga18
        TfjFgWZftC/a112/NrChL9oX7Yv2BT6fuv6lBnzRvoj353UA9M+7EsQ/D2MUPy57GP+T2yV+
        emXvxvjVO6WUUgJ6AB2FCWcmc2miAAAAAElFTkSuQmCC
checks:
  - name: the logo's background is the header's navy
    for: remote
    file: logo.png
    run: "[41, 42, 43].map((at) => file.text.charCodeAt(at))"
    expect: [0, 0, 128]
  - name: the header is navy
    for: remote
    file: header.js
    run: header.background
    expect: navy
answers:
  - file: logo.png
    accepted: [remote]
    why: The merged header is navy, and only the logo from feature/night matches it. Its leaf is brighter too, as main wanted.
    hint: header.js says what the image has to match.
