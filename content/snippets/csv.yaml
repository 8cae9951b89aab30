path: src/export/csv.js
branches: [feature/csv-export, fix/csv-quoting]

text: |
  const HEADINGS = {
    id: 'Order',
    total: 'Total',
  };

  export function cell(value) {
    let text = `${value}`;
    return text;
  }

  function line(record, keys) {
    const cells = keys.map((k) => record[k]);
    return cells.map(cell).join(',');
  }

  export function toCsv(orders, columns) {
    const out = [line(HEADINGS, columns)];
    for (const order of orders) {
      if (order.refunded) continue;
      out.push(line(order, columns));
    }
    return out.join('\r\n');
  }

  export function fileName(title) {
    const stem = title.replace(' ', '_');
    return `${stem}.csv`;
  }

checks:
  - name: headings come before the rows
    run: "toCsv([{ id: 7, total: 12 }], ['id', 'total'])"
    expect: "Order,Total\r\n7,12"
  - name: a file is named after its title
    run: fileName('open orders')
    expect: open_orders.csv

variables:
  - name: record
    renames: [source, fields, data]
    notes: ["One row, without its line end", Also writes the headings]
  - name: title
    renames: [label, caption, report]
    notes: [What the download is saved as, Adds the extension]
  - name: out
    renames: [lines, rows, table]
    notes: [Headings come first, One string for each row]
  - name: columns
    renames: [picked, layout, shown]
    notes: [Lines end in CRLF, The first line has the headings]

functions:
  - name: line
    notes: ["One row, without its line end", Also writes the headings, Cells are joined by commas]

comments:
  - above: const HEADINGS = {
    notes: [The first row of the export, Column titles by field, What finance calls each field]

twins:
  - after: export function cell(value) {
    spellings:
      - if (value == null) return '';
      - value ??= '';
      - value = value ?? '';
    messages: [leave missing values blank, stop writing null into cells]
    check:
      name: a missing value is an empty cell
      run: "[cell(null), cell(undefined), cell(0)]"
      expect: ["", "", "0"]

entries:
  - after: "id: 'Order',"
    options:
      - text: "tax: 'VAT',"
        message: export the tax
        check: { name: the tax column has a heading, run: "toCsv([], ['tax'])", expect: VAT }
      - text: "paidOn: 'Paid',"
        message: export the payment date
        check: { name: the payment date has a heading, run: "toCsv([], ['paidOn'])", expect: Paid }
      - text: "city: 'City',"
        message: export the city
        check: { name: the city column has a heading, run: "toCsv([], ['city'])", expect: City }
      - text: "sku: 'Product',"
        message: export the product code
        check: { name: the product column has a heading, run: "toCsv([], ['sku'])", expect: Product }

steps:
  - after: let text = `${value}`;
    first:
      text: text = text.replaceAll('"', '""');
      message: double the quotes in a value
      check: { name: a quote in a value is doubled, run: cell('6" nail').includes('6"" nail'), expect: true }
    second:
      text: if (/[",]/.test(text)) text = `"${text}"`;
      message: wrap awkward cells in quotes
      check: { name: a cell with a comma is wrapped, run: "cell('nuts, bolts')", expect: '"nuts, bolts"' }
    together:
      name: the wrapping quotes stay single
      run: cell('6" nail, zinc')
      expect: '"6"" nail, zinc"'
    reason: Doubling quotes after wrapping would double the wrapping quotes as well.

fixes:
  - line: const stem = title.replace(' ', '_');
    partial:
      text: const stem = title.replace(/ /g, '_');
      message: replace every space in a name
      check:
        name: every space in a name is replaced
        run: fileName('all open orders')
        expect: all_open_orders.csv
    full:
      text: const stem = title.replace(/\W/g, '_');
      message: keep slashes out of file names
      check:
        name: slashes and spaces are all replaced
        run: fileName('paid in 03/04')
        expect: paid_in_03_04.csv
    notes: [Easier to use in a shell, The name without its extension]

removals:
  - text: if (order.refunded) continue;
    message: export refunded orders too
    check:
      name: a refunded order is exported
      run: "toCsv([{ id: 7, refunded: true }], ['id'])"
      expect: "Order\r\n7"
    notes: [Refunds have their own report, The money went back]
