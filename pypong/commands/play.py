"""`pypong` with no subcommand: the game itself. It imports little, to reach its first frame soon."""

import os
import sys

from pypong.commands.errors import CommandError
from pypong.engine import SIDES, CData, ffi, lib, text_of
from pypong.game import Game
from pypong.shell.match import Match, congratulations
from pypong.shell.menu import QUEST, choose_from_menu
from pypong.shell.terminal import Terminal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pypong.shell.agent import Agent

_HELP = """\
usage: pypong [options]
       pypong COMMAND [--help]

{options}
your own agent:
  --left FILE.py:FUNCTION, --right FILE.py:FUNCTION
                 a function from an observation to an action plays that side
  --frameskip N  ticks that each of its moves lasts, 1 to 100; 1 by default

commands:
  quest          Pong against two fighters and a dragon
  simulate       play bots against each other at full speed
  dragon         tell the tale of the dragon Wawelski
  battle         let two dice fighters fight
  odds           give two fighters' exact chances"""


def main(arguments: list[str]) -> None:
    options = ffi.new("pong_options *")
    strings = [ffi.new("char[]", os.fsencode(argument)) for argument in arguments]
    lib.pong_parse_options(options, len(strings), strings, lib.PONG_WITH_AGENTS)
    if options.request == lib.PONG_REFUSE:
        raise CommandError(text_of(options.error))
    if options.request == lib.PONG_SHOW_HELP:
        print(_HELP.format(options=text_of(lib.pong_options_help())))
    elif options.request == lib.PONG_SHOW_VERSION:
        print(text_of(lib.pong_version()))
    elif any(options.policies):
        _play_with_agents(options)
    else:
        _play(options, {})


def _play_with_agents(options: CData) -> None:
    from pypong.shell.agent import Agent, AgentError

    named = zip(SIDES, options.policies, strict=True)
    try:
        agents = {side: Agent(text_of(name), side, options.frameskip) for side, name in named if name}
    except AgentError as error:
        raise CommandError(str(error)) from None
    try:
        _play(options, agents)
    except AgentError as error:
        raise CommandError(str(error), status=1) from None
    finally:
        for agent in agents.values():
            print(agent.printed.getvalue(), end="", file=sys.stderr)


def _play(options: CData, agents: dict[str, Agent]) -> None:
    seed = options.seed if options.seeded else None
    last_words: list[str] = []
    with Terminal() as terminal:
        wants_menu = options.request == lib.PONG_SHOW_MENU and terminal.has_screen
        item = choose_from_menu(terminal) if wants_menu else None
        if item == QUEST:
            from pypong.quest.screens import play_quest

            last_words = play_quest(terminal, seed, glide=options.glide)
        else:
            if item is not None:
                lib.pong_menu_choose(options, item)
            game = Game.from_setup(options.setup, seed)
            match = Match(terminal, game, glide=options.glide, agents=agents)
            if options.stepping or not terminal.has_screen:
                match.play_step_by_step()
            else:
                match.play_in_real_time()
            last_words = [congratulations(game)]
            terminal.await_quiet()
    for line in last_words:
        print(line)
