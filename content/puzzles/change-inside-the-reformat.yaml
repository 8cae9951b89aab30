title: Not only whitespace
tier: 4
concepts: [formatting-vs-logic, constants]
path: src/rental.js

base: |
  export const RULES = {
    minAge: 21, minYears: 1, maxPoints: 6,
  };

  export function dailyPrice(driver, car) {
    const fee = driver.age < 25 ? 12 : 0;
    return car.price + fee;
  }

local:
  branch: main
  message: Allow more penalty points; raise the fee for young drivers
  text: |
    export const RULES = {
      minAge: 21, minYears: 1, maxPoints: 9,
    };

    export function dailyPrice(driver, car) {
      const fee = driver.age < 25 ? 18 : 0;
      return car.price + fee;
    }

remote:
  branch: chore/tidy-rules
  message: Wrap and sort the rules; drivers also need more experience
  text: |
    export const RULES = {
      maxPoints: 6,
      minAge: 21,
      minYears: 2,
    };

    export function dailyPrice(driver, car) {
      const fee = driver.age < 25
        ? 12
        : 0;
      return car.price + fee;
    }

checks:
  - name: up to 9 penalty points are allowed
    for: local
    run: "RULES.maxPoints"
    expect: 9
  - name: two years of driving are required
    for: remote
    run: "RULES.minYears"
    expect: 2
  - name: the minimum age is still 21
    for: merge
    run: "RULES.minAge"
    expect: 21
  - name: a driver under 25 pays a fee of 18
    for: local
    run: "dailyPrice({ age: 24 }, { price: 40 })"
    expect: 58
  - name: a driver of 25 pays no fee
    for: merge
    run: "dailyPrice({ age: 25 }, { price: 40 })"
    expect: 40

answers:
  - accepted: []
    solutions:
      - |
        maxPoints: 9,
        minAge: 21,
        minYears: 2,
      - |
        minAge: 21, minYears: 2, maxPoints: 9,
    mistakes:
      - loses: local
        text: |
          minAge: 21, minYears: 2, maxPoints: 6,
      - loses: remote
        text: |
          maxPoints: 9,
          minAge: 21,
          minYears: 1,
    hint: Compare the values with the base one by one, whatever line they are on.
    why: >-
      chore/tidy-rules looks like layout alone, but it also raises `minYears` to 2, while main
      raises `maxPoints` to 9. Take the new layout and put main's value into it.
  - accepted: [local]
    hint: Ignore the line breaks. Which version behaves differently from the base?
    why: >-
      Here chore/tidy-rules changed only the layout, and main changed the fee. A formatter can wrap
      the line again, but nothing would bring a lost fee back.
