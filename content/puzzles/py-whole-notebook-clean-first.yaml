title: Two new cells, in the right order
tier: 5
concepts: [notebook]
base:
  rain.ipynb: |
    {
     "cells": [
      {
       "cell_type": "markdown",
       "id": "21262a3c",
       "metadata": {},
       "source": [
        "# Rain this week"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 1,
       "id": "3a6eb079",
       "metadata": {},
       "outputs": [
        {
         "name": "stdout",
         "output_type": "stream",
         "text": [
          "6 days\n"
         ]
        }
       ],
       "source": [
        "rain = [4, None, 12, 0, None, 8]\n",
        "print(len(rain), \"days\")"
       ]
      },
      {
       "cell_type": "markdown",
       "id": "1b598c29",
       "metadata": {},
       "source": [
        "The gauge gives None when it is offline."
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
  branch: feature/wet-days
  message: List the days on which rain was measured
  files:
    rain.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# Rain this week"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "6 days\n"
           ]
          }
         ],
         "source": [
          "rain = [4, None, 12, 0, None, 8]\n",
          "print(len(rain), \"days\")"
         ]
        },
        {
         "cell_type": "markdown",
         "id": "1b598c29",
         "metadata": {},
         "source": [
          "The gauge gives None when it is offline."
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "11239872",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "5 wet days\n"
           ]
          }
         ],
         "source": [
          "wet = [mm for mm in rain if mm != 0]\n",
          "print(len(wet), \"wet days\")"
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
  message: Drop the days on which the gauge was offline
  files:
    rain.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# Rain this week"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "3a6eb079",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "6 days\n"
           ]
          }
         ],
         "source": [
          "rain = [4, None, 12, 0, None, 8]\n",
          "print(len(rain), \"days\")"
         ]
        },
        {
         "cell_type": "markdown",
         "id": "1b598c29",
         "metadata": {},
         "source": [
          "The gauge gives None when it is offline."
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "d90ee9cc",
         "metadata": {},
         "outputs": [
          {
           "name": "stdout",
           "output_type": "stream",
           "text": [
            "[4, 12, 0, 8]\n"
           ]
          }
         ],
         "source": [
          "rain = [mm for mm in rain if mm is not None]\n",
          "print(rain)"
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
  - name: offline days are dropped
    for: remote
    file: rain.ipynb
    run: rain
    expect: [4, 12, 0, 8]
  - name: the wet days are listed
    for: local
    file: rain.ipynb
    run: 12 in wet and 0 not in wet
    expect: true
  - name: an offline day is not a wet day
    for: merge
    file: rain.ipynb
    run: wet
    expect: [4, 12, 8]
answers:
  - file: rain.ipynb
    accepted: [both-remote-first]
    why: Cells run from the top. The gaps have to be dropped first, as main does, or feature/wet-days counts them as wet.
    hint: Follow one `None` through each order.
