title: Two changes to one cell
tier: 5
concepts: [notebook]
base:
  commute.ipynb: |
    {
     "cells": [
      {
       "cell_type": "markdown",
       "id": "21262a3c",
       "metadata": {},
       "source": [
        "# How long is the way to work?"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 1,
       "id": "3a6eb079",
       "metadata": {},
       "outputs": [],
       "source": [
        "from statistics import mean, median\n",
        "\n",
        "minutes = [22, 25, 24, 95, 23, 26]"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 2,
       "id": "9bfac98c",
       "metadata": {},
       "outputs": [],
       "source": [
        "typical = mean(minutes)"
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
          "Typical: 35.833333333333336\n"
         ]
        }
       ],
       "source": [
        "print(\"Typical:\", typical)"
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
  branch: main
  message: Use the median, which one bad day cannot move
  files:
    commute.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# How long is the way to work?"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [],
         "source": [
          "from statistics import mean, median\n",
          "\n",
          "minutes = [22, 25, 24, 95, 23, 26]"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "9bfac98c",
         "metadata": {},
         "outputs": [],
         "source": [
          "typical = median(minutes)"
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
            "Typical: 24.5\n"
           ]
          }
         ],
         "source": [
          "print(\"Typical:\", typical)"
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
  branch: feature/round-trip
  message: Count the way there and back
  files:
    commute.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# How long is the way to work?"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [],
         "source": [
          "from statistics import mean, median\n",
          "\n",
          "minutes = [22, 25, 24, 95, 23, 26]"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "9bfac98c",
         "metadata": {},
         "outputs": [],
         "source": [
          "typical = 2 * mean(minutes)"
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
            "Typical: 71.66666666666667\n"
           ]
          }
         ],
         "source": [
          "print(\"Typical:\", typical)"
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
  - name: one bad day does not move the figure
    for: local
    file: commute.ipynb
    run: typical in (24.5, 49)
    expect: true
  - name: both ways are counted
    for: remote
    file: commute.ipynb
    run: typical in (49, 2 * mean(minutes))
    expect: true
answers:
  - file: commute.ipynb
    solutions:
      - |
        # %%
        typical = 2 * median(minutes)
      - |
        # %%
        one_way = median(minutes)
        # %%
        typical = one_way * 2
    why: main changed the measure, and feature/round-trip doubled it. The outputs differ too, but they come back when the notebook is run.
    hint: If both cells run, what is left of the first?
