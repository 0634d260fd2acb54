import bot
import common
import ui

from seqboard import Illegal, SimulatedBoard

game = common.new_game()
try:
    game.play("pass")
except Illegal as refusal:
    code: str = refusal.code
    print(code)
while not game.is_over:
    game.play(bot.choose(game.view(1)) if game.turn == 1 else game.suggest(level=2))
print(ui.summary(game))

with SimulatedBoard() as board:
    board.press("OK")
    board.screenshot("board.png")
