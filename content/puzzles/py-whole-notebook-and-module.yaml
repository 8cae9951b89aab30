title: A cell that moved into a module
tier: 5
concepts: [notebook, several-files]
base:
  bill.ipynb: |
    {
     "cells": [
      {
       "cell_type": "markdown",
       "id": "21262a3c",
       "metadata": {},
       "source": [
        "# What the heater costs"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 1,
       "id": "2fcef4b9",
       "metadata": {},
       "outputs": [],
       "source": [
        "import energy\n",
        "\n",
        "used = energy.kwh(2000, 5)"
       ]
      },
      {
       "cell_type": "code",
       "execution_count": 2,
       "id": "9f82f7b3",
       "metadata": {},
       "outputs": [],
       "source": [
        "cents = used * 30"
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
          "300.0 cents\n"
         ]
        }
       ],
       "source": [
        "print(cents, \"cents\")"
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
  energy.py: |
    def kwh(watts, hours):
        return watts * hours / 1000
local:
  branch: main
  message: Raise the price to 34 cents
  files:
    bill.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# What the heater costs"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "2fcef4b9",
         "metadata": {},
         "outputs": [],
         "source": [
          "import energy\n",
          "\n",
          "used = energy.kwh(2000, 5)"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "9f82f7b3",
         "metadata": {},
         "outputs": [],
         "source": [
          "cents = used * 34"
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
            "340.0 cents\n"
           ]
          }
         ],
         "source": [
          "print(cents, \"cents\")"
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
  branch: refactor/tariff
  message: Work out the cost in energy.py, with the standing charge
  files:
    bill.ipynb: |
      {
       "cells": [
        {
         "cell_type": "markdown",
         "id": "21262a3c",
         "metadata": {},
         "source": [
          "# What the heater costs"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 1,
         "id": "2fcef4b9",
         "metadata": {},
         "outputs": [],
         "source": [
          "import energy\n",
          "\n",
          "used = energy.kwh(2000, 5)"
         ]
        },
        {
         "cell_type": "code",
         "execution_count": 2,
         "id": "9f82f7b3",
         "metadata": {},
         "outputs": [],
         "source": [
          "cents = energy.cost(used, price=30)"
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
            "350.0 cents\n"
           ]
          }
         ],
         "source": [
          "print(cents, \"cents\")"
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
    energy.py: |
      def kwh(watts, hours):
          return watts * hours / 1000


      def cost(used, price):
          standing_charge = 50
          return standing_charge + used * price
checks:
  - name: a kilowatt hour costs 34 cents
    for: local
    file: bill.ipynb
    run: cents in (340, 390)
    expect: true
  - name: the standing charge is counted once
    for: remote
    file: bill.ipynb
    run: cents in (350, 390)
    expect: true
answers:
  - file: bill.ipynb
    solutions:
      - |
        # %%
        cents = energy.cost(used, price=34)
      - |
        # %%
        price = 34
        cents = energy.cost(used, price)
    why: The call from refactor/tariff adds the standing charge, and it needs the new price from main.
    hint: Read `cost` in energy.py. What does it leave to the notebook?
