title: A cell that one branch took further
tier: 5
concepts: [notebook]
base:
  survey.ipynb: |
    {
     "cells": [
      {
       "cell_type": "markdown",
       "id": "21262a3c",
       "metadata": {},
       "source": [
        "# Favourite fruit"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 1,
       "id": "3a6eb079",
       "metadata": {},
       "outputs": [],
       "source": [
        "from collections import Counter\n",
        "\n",
        "answers = [\"Pear\", \"pear \", \"plum\", \"\", \"PEAR\"]"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 2,
       "id": "6c35493a",
       "metadata": {},
       "outputs": [],
       "source": [
        "votes = Counter(answers)"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 3,
       "id": "1c633350",
       "metadata": {},
       "outputs": [
        {
         "name": "stdout",
         "output_type": "stream",
         "text": [
          "[('Pear', 1), ('pear ', 1), ('plum', 1), ('', 1), ('PEAR', 1)]\n"
         ]
        }
       ],
       "source": [
        "print(votes.most_common())"
       ]
      }
     ],
     "metadata": {
      "kernelspec": {
       "display_name": "Python 3 (ipykernel)",
       "language": "python",
       "name": "python3"
      },
      "language_info": {
       "name": "python",
       "version": "3.12.4"
      }
     },
     "nbformat": 4,
     "nbformat_minor": 5
    }
local:
  branch: fix/answers
  message: Tidy each answer, and leave out the empty ones
  files:
    survey.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# Favourite fruit"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [],
         "source": [
          "from collections import Counter\n",
          "\n",
          "answers = [\"Pear\", \"pear \", \"plum\", \"\", \"PEAR\"]"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "6c35493a",
         "metadata": {},
         "outputs": [],
         "source": [
          "tidy = [a.strip().lower() for a in answers]\n",
          "votes = Counter(filter(None, tidy))"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 3,
         "id": "1c633350",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "[('pear', 3), ('plum', 1)]\n"
           ]
          }
         ],
         "source": [
          "print(votes.most_common())"
         ]
        }
       ],
       "metadata": {
        "kernelspec": {
         "display_name": "Python 3 (ipykernel)",
         "language": "python",
         "name": "python3"
        },
        "language_info": {
         "name": "python",
         "version": "3.12.4"
        }
       },
       "nbformat": 4,
       "nbformat_minor": 5
      }
remote:
  branch: main
  message: Count answers without regard to case
  files:
    survey.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# Favourite fruit"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [],
         "source": [
          "from collections import Counter\n",
          "\n",
          "answers = [\"Pear\", \"pear \", \"plum\", \"\", \"PEAR\"]"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "6c35493a",
         "metadata": {},
         "outputs": [],
         "source": [
          "# \"Pear\" and \"PEAR\" are the same fruit.\n",
          "lowered = [answer.lower() for answer in answers]\n",
          "votes = Counter(lowered)"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 3,
         "id": "1c633350",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "[('pear', 2), ('pear ', 1), ('plum', 1), ('', 1)]\n"
           ]
          }
         ],
         "source": [
          "print(votes.most_common())"
         ]
        }
       ],
       "metadata": {
        "kernelspec": {
         "display_name": "Python 3 (ipykernel)",
         "language": "python",
         "name": "python3"
        },
        "language_info": {
         "name": "python",
         "version": "3.12.4"
        }
       },
       "nbformat": 4,
       "nbformat_minor": 5
      }
checks:
  - name: spaces and empty answers do not count
    for: local
    file: survey.ipynb
    run: dict(votes)
    expect: {pear: 3, plum: 1}
  - name: case does not matter
    for: remote
    file: survey.ipynb
    run: '"PEAR" in votes'
    expect: false
answers:
  - file: survey.ipynb
    accepted: [local, both-remote-first]
    why: The cell from fix/answers lowers the case too, so it does all that main wanted. If both cells stay, the later one sets `votes`.
    hint: Does one of the cells already do the other's work?
