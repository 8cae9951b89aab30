path: src/blog/slug.js
branches: [feature/permalinks, fix/broken-slugs]

text: |
  const SPELLINGS = {
    '&': ' and ',
    é: 'e',
  };

  export function slugify(title) {
    const spell = (c) => SPELLINGS[c] ?? c;
    const chars = [...title.toLowerCase()];
    const plain = chars.map(spell).join('');
    let slug = plain.replace(/[^a-z\d]+/g, '-');
    return slug;
  }

  // Numbers a repeat: news, news-2, news-3
  function unique(stem, taken) {
    let name = stem;
    for (let n = 2; taken.includes(name); n++) {
      name = `${stem}-${n}`;
    }
    return name;
  }

  export function permalink(post, used) {
    const folder = post.section;
    const own = slugify(post.title);
    return `/${folder}/${unique(own, used)}`;
  }

checks:
  - name: a title becomes a slug
    run: slugify('Café & Bar')
    expect: cafe-and-bar
  - name: a repeated slug is numbered
    run: "permalink({ section: 'blog', title: 'News' }, ['news', 'news-2'])"
    expect: /blog/news-3

variables:
  - name: post
    renames: [article, entry, page]
    notes: [Stays fixed once published, A path from the site root]
  - name: stem
    renames: [root, wanted, base]
    notes: [Counts up until one is free, The first has no number]
  - name: title
    renames: [heading, text, label]
    notes: ["Gives letters, digits and dashes", Safe to put in a URL]

functions:
  - name: unique
    notes: [Counts up until one is free, The first has no number]

comments:
  - above: const SPELLINGS = {
    notes: [Written out in plain letters, Keys are in lower case, Anything else odd becomes a dash]

twins:
  - after: export function permalink(post, used) {
    spellings:
      - used ??= [];
      - if (!used) used = [];
      - used = used || [];
    messages: [make the used list optional, allow for a blog with no posts]
    check:
      name: the list of used slugs is optional
      run: "permalink({ section: 'blog', title: 'News' })"
      expect: /blog/news

entries:
  - after: "'&': ' and ',"
    options:
      - text: "ß: 'ss',"
        message: spell out the sharp s
        check: { name: the sharp s becomes ss, run: slugify('Straße'), expect: strasse }
      - text: "ø: 'o',"
        message: spell the slashed o
        check: { name: the slashed o becomes o, run: slugify('Tromsø'), expect: tromso }
      - text: "ñ: 'n',"
        message: spell n with a tilde
        check: { name: n with a tilde becomes n, run: slugify('Mañana'), expect: manana }
      - text: "'+': ' plus ',"
        message: spell out the plus sign
        check: { name: a plus sign becomes a word, run: slugify('2+2'), expect: "2-plus-2" }

steps:
  - after: let slug = plain.replace(/[^a-z\d]+/g, '-');
    first:
      text: slug = slug.slice(0, 20);
      message: cut slugs at 20 characters
      check: { name: a long slug is cut, run: slugify('x'.repeat(50)).length, expect: 20 }
    second:
      text: slug = slug.replace(/-$/, '');
      message: never end a slug with a dash
      check: { name: a slug does not end with a dash, run: slugify('Hello!'), expect: hello }
    together:
      name: a cut slug does not end with a dash
      run: slugify('Ten tips for better sleep')
      expect: ten-tips-for-better
    reason: The cut can fall just after a dash, so the end has to be tidied once the cut is made.

fixes:
  - line: const folder = post.section;
    partial:
      text: const folder = post.section.toLowerCase();
      message: put sections in lower case
      check:
        name: a section is in lower case
        run: "permalink({ section: 'Blog', title: 'News' }, [])"
        expect: /blog/news
    full:
      text: const folder = slugify(post.section);
      message: put dashes for a section's spaces
      check:
        name: a section with a space gets a dash
        run: "permalink({ section: 'Our Work', title: 'News' }, [])"
        expect: /our-work/news
    notes: [The first part of the path, Chosen by the editor]
