id: both
title: Both, and in which order
summary: When each side adds something, neither is wrong.
body:
  - The commonest conflict is no disagreement at all. Both sides added lines at the same place, and git cannot know which goes first.
  - in:
      javascript:
        code: |
          <<<<<<< HEAD
          total = total - coupon;
          =======
          total = roundToCents(total);
          >>>>>>> fix/rounding
      python:
        code: |
          <<<<<<< HEAD
          total = total - coupon
          =======
          total = round(total, 2)
          >>>>>>> fix/rounding
  - >-
    Keeping one side would throw a colleague's work away. Keep **both**. In a list the order seldom matters.
    In steps that run one after another it often does: a guard goes before what it guards, and rounding goes last.
  - question: Totals must be whole cents. What do you keep above?
    options:
      - {
          text: "Both, local first",
          right: true,
          reply: "Subtract, then round. Nothing disturbs the total afterwards.",
        }
      - {
          text: "Both, remote first",
          reply: Subtracting after the rounding can bring fractions of a cent back.,
        }
      - { text: Remote, reply: "The total is rounded, but coupons have stopped working." }
puzzles: [two-new-routes, guard-before-use]
takeaway: When both additions are wanted, follow one value through them in each order before you choose.
