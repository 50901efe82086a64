"""`pypong quest`: Pong against two fighters and a dragon."""

from pypong.commands.errors import CommandError
from pypong.commands.parsing import Parser
from pypong.engine import PLAYERS
from pypong.quest.campaign import Quest
from pypong.quest.screens import play_quest
from pypong.quest.transcript import Transcript
from pypong.shell.terminal import Terminal


def main(arguments: list[str]) -> None:
    parser = Parser("quest", "Play Pong against Joe, Alex and the dragon Wawelski. Who wins a rally, hits.")
    parser.add_choice(
        "--hero", PLAYERS, metavar="P", help="human by default; easy, normal or hard plays for you"
    )
    parser.add_argument("--glide", action="store_true", help="as in pypong --help")
    parser.add_seed()
    options = parser.parse_args(arguments)

    lines: list[str] = []
    terminal = Terminal()
    if terminal.has_screen:
        with terminal:
            lines = play_quest(terminal, options.seed, options.hero, glide=options.glide)
    elif options.hero == "human":
        raise CommandError("the quest needs a terminal, or a bot to play it: --hero easy, normal or hard")
    else:
        transcript = Transcript()
        transcript.tell(Quest(transcript, options.seed, options.hero).play())
        lines = transcript.lines
    for line in lines:
        print(line)
