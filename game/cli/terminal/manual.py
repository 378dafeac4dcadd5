"""What the terminal tells a new player."""

from systems.store.language import tr_later

# Translators: Leave the commands on the left in English, and keep each line within 80 letters.
HELP = tr_later(
    """\
Dice, offers and paths are numbered from 1. A cell is a column and a row: K8.

  r                  roll, or reroll the dice that are not locked
  1 3 4              lock or unlock these dice; or take a path, prize or offer
  keep 1 3 4  (k)    lock just these dice, and reroll the rest
  choose 2 6         turn die 2, a Wild, to 6
  push  (p)          put the hands in the pot, throw again, and try to beat them
  bank  (b)          score the round
  continue  (c)      leave the tally or the shop; dare leaves it on its dare
  buy 2 K8           buy offer 2 for K8; also reserve, refresh, pick, skip
  use 1 K8 6         use consumable 1, with a cell and a face if it needs them
  use 1 K8 3 6       recut side 3 of K8 to a 6; to swap sides: use 1 K8 3 L8 2
  use_item 2 K8      use item 2, in the same way
  move K8 L8         move or swap; also merge, rotate, sell, upgrade, undo
  hint  (h)          which dice to keep, or whether to push or bank
  forecast  (f)      your usual round; or after a change: forecast move K8 L8
  look, look K8      explain all that you own and the rules in force, or a cell
  rule, rule K8      the same by the exact rules, and for the offers too
  plot, hands, map   show these
  collection         all that you have met; also marks, achievements, challenges
  quit  (q)
A line of JSON is sent as a protocol command."""
)

GOAL = tr_later("Roll for poker hands, and bank them. Reach each target before the banks run out.")
SPARKS = tr_later(
    "When you push or bank, each die of your best hand sparks the items above, below\n"
    "and beside it. Points from a spark are multiplied by that hand's power."
)
