"""What the computer players say. A line is short and kind, names no card, and holds in every game."""

from django.utils.translation import gettext_lazy as _

from games.bots.characters import Cue, Line
from games.words.names import SPARE_NAME

LINES = {
    # Mina is quick and cheerful.
    "Mina": {
        Cue.HELLO: (_("Hello! Good luck."), _("Lovely day for a game!")),
        Cue.CANCELS: (_("Ooh, they match!"), _("That tidies things up.")),
        Cue.THEY_CANCEL: (_("Oh, nicely done!"), _("A match! Good for you.")),
        Cue.GETS_GOOD_CARD: (_("For me? Thank you!"), _("Just what I wanted!")),
        Cue.GIVES_GOOD_CARD: (_("Oops. Enjoy that one!"), _("I walked into that.")),
        Cue.TURNS_UP_BAD_CARD: (_("Oh dear. Look at that."), _("Well, that’s a big one.")),
        Cue.GOES_OUT: (_("That’s me done!"), _("All up. Fingers crossed!")),
        Cue.THEY_GO_OUT: (_("Out already? Eek!"), _("Wait for me!")),
        Cue.KNOCKS: (_("Knock, knock!"), _("I’m feeling brave.")),
        Cue.THEY_KNOCK: (_("Ooh, a knock!"), _("You look confident!")),
        Cue.THEY_BEAT_PAR: (_("What a lovely hole!"), _("Under par! Bravo!")),
        Cue.WINS_HOLE: (_("That one went my way."), _("A little luck for me.")),
        Cue.THEY_WIN_HOLE: (_("That hole is all yours."), _("You got me there!")),
        Cue.WINS: (_("That was fun. Thank you!"), _("It must be my lucky day.")),
        Cue.THEY_WIN: (_("You won! Well played."), _("Hooray for you!")),
        Cue.DRAWS: (_("A draw! How friendly."), _("Level! Well, I never.")),
    },
    # Otis is an old golfer, in no hurry.
    "Otis": {
        Cue.HELLO: (_("No hurry. Enjoy the walk."), _("Fine weather for it.")),
        Cue.CANCELS: (_("Straight down the middle."), _("Still got the old swing.")),
        Cue.THEY_CANCEL: (_("Good shot."), _("Sweetly struck.")),
        Cue.GETS_GOOD_CARD: (_("Much obliged."), _("Don’t mind if I do.")),
        Cue.GIVES_GOOD_CARD: (_("There goes a good one."), _("Should have held on to it.")),
        Cue.TURNS_UP_BAD_CARD: (_("Into the rough I go."), _("Found the sand again.")),
        Cue.GOES_OUT: (_("I’ll tap this in."), _("That’ll do for me.")),
        Cue.THEY_GO_OUT: (_("On the green so soon?"), _("I’d best get a move on.")),
        Cue.KNOCKS: (_("I’ll knock, and hope."), _("Time to knock, I think.")),
        Cue.THEY_KNOCK: (_("A knock. Well, well."), _("Steady nerves, that.")),
        Cue.THEY_BEAT_PAR: (_("One to tell the club about."), _("I tip my cap to that.")),
        Cue.WINS_HOLE: (_("A kind bounce for me."), _("The wind was behind me.")),
        Cue.THEY_WIN_HOLE: (_("Your hole, fair and square."), _("You have the honour.")),
        Cue.WINS: (_("Good round. Tea’s on me."), _("Thanks for the company.")),
        Cue.THEY_WIN: (_("A fine round. Shake on it."), _("Beaten, and happily so.")),
        Cue.DRAWS: (_("All square. Suits me."), _("Nothing between us.")),
    },
    # Ravi loves the arithmetic.
    "Ravi": {
        Cue.HELLO: (_("I’ve sharpened my pencil."), _("May the odds be kind.")),
        Cue.CANCELS: (_("I do love a tidy sum."), _("Those cancel. Beautiful.")),
        Cue.THEY_CANCEL: (_("Elegant! They cancel."), _("Oh, that’s neat.")),
        Cue.GETS_GOOD_CARD: (_("That improves my sums."), _("I can use that, thanks!")),
        Cue.GIVES_GOOD_CARD: (_("I miscalculated."), _("Noted: don’t throw those.")),
        Cue.TURNS_UP_BAD_CARD: (_("That wasn’t in my plan."), _("A rounding error, surely.")),
        Cue.GOES_OUT: (_("And that’s my answer."), _("Pencil down.")),
        Cue.THEY_GO_OUT: (_("Out? Let me recount."), _("Quicker than I reckoned!")),
        Cue.KNOCKS: (_("The sums say knock."), _("A calculated knock.")),
        Cue.THEY_KNOCK: (_("A knock! Recalculating."), _("What do you know? Hmm!")),
        Cue.THEY_BEAT_PAR: (_("Statistically splendid!"), _("That’s going in my notes.")),
        Cue.WINS_HOLE: (_("The numbers were kind."), _("It added up, for once.")),
        Cue.THEY_WIN_HOLE: (_("I checked. You win that one."), _("Your sum beats mine.")),
        Cue.WINS: (_("Luck did half the work."), _("A most interesting match.")),
        Cue.THEY_WIN: (_("Checked twice: you win!"), _("You must show me how.")),
        Cue.DRAWS: (_("Equal! What are the odds?"), _("A perfect balance.")),
    },
    # Nell is everybody’s grandmother.
    "Nell": {
        Cue.HELLO: (_("Make yourself comfortable."), _("The kettle’s on, dear.")),
        Cue.CANCELS: (_("Snug as a pair of socks."), _("There, they go together.")),
        Cue.THEY_CANCEL: (_("Aren’t you clever!"), _("Oh, how nice and neat.")),
        Cue.GETS_GOOD_CARD: (_("How kind of you, dear."), _("I’ll find a home for that.")),
        Cue.GIVES_GOOD_CARD: (_("Have it, with my love."), _("A little present for you.")),
        Cue.TURNS_UP_BAD_CARD: (_("Oh, my giddy aunt."), _("I’ve dropped a stitch.")),
        Cue.GOES_OUT: (_("That’s me cast off."), _("All done, my dears.")),
        Cue.THEY_GO_OUT: (_("Goodness, you’re quick."), _("Let me find my glasses!")),
        Cue.KNOCKS: (_("Just a little knock."), _("Tap, tap. Only me.")),
        Cue.THEY_KNOCK: (_("Is that the door?"), _("Ooh, you made me jump!")),
        Cue.THEY_BEAT_PAR: (_("That deserves some cake."), _("I’m so proud of you.")),
        Cue.WINS_HOLE: (_("Well, fancy that."), _("Not bad, at my age.")),
        Cue.THEY_WIN_HOLE: (_("That’s the way, dear."), _("You earned that one.")),
        Cue.WINS: (_("You did keep me on my toes."), _("Do come again soon.")),
        Cue.THEY_WIN: (_("Well done, my dear!"), _("I’ll tell everyone you won.")),
        Cue.DRAWS: (_("We’ll share the biscuits."), _("Everybody wins. Lovely.")),
    },
    # Hugo is large, loud and fond of a show.
    "Hugo": {
        Cue.HELLO: (_("Let the show begin!"), _("Welcome, welcome!")),
        Cue.CANCELS: (_("Ta-da!"), _("And they vanish!")),
        Cue.THEY_CANCEL: (_("Magnificent!"), _("Oh, I saw that. Superb!")),
        Cue.GETS_GOOD_CARD: (_("A gift! I am touched."), _("You are too generous!")),
        Cue.GIVES_GOOD_CARD: (_("Farewell, sweet card!"), _("What have I done?")),
        Cue.TURNS_UP_BAD_CARD: (_("Alas! Woe is me!"), _("Oh, the tragedy!")),
        Cue.GOES_OUT: (_("And, curtain!"), _("My grand finale!")),
        Cue.THEY_GO_OUT: (_("A twist in the plot!"), _("The last act, so soon?")),
        Cue.KNOCKS: (_("Hear me knock!"), _("Drum roll, please!")),
        Cue.THEY_KNOCK: (_("Who goes there?"), _("The suspense!")),
        Cue.THEY_BEAT_PAR: (_("A standing ovation!"), _("Encore! Encore!")),
        Cue.WINS_HOLE: (_("I take a small bow."), _("The cards adore me today.")),
        Cue.THEY_WIN_HOLE: (_("You stole the scene!"), _("The stage is yours.")),
        Cue.WINS: (_("What a match! Thank you!"), _("You were a worthy rival!")),
        Cue.THEY_WIN: (_("Bravo! Take a bow!"), _("Flowers for the winner!")),
        Cue.DRAWS: (_("We bow together!"), _("Two stars, one stage!")),
    },
    # Vera is a brisk old sailor.
    "Vera": {
        Cue.HELLO: (_("Welcome aboard."), _("Fair winds to you.")),
        Cue.CANCELS: (_("All shipshape."), _("That’s tied up nicely.")),
        Cue.THEY_CANCEL: (_("Smartly done."), _("A tidy knot, that.")),
        Cue.GETS_GOOD_CARD: (_("I’ll haul that in."), _("Catch of the day. Thanks!")),
        Cue.GIVES_GOOD_CARD: (_("Card overboard!"), _("That one slipped the net.")),
        Cue.TURNS_UP_BAD_CARD: (_("Choppy water here."), _("That’s heavy cargo.")),
        Cue.GOES_OUT: (_("Dropping anchor."), _("I’m in port.")),
        Cue.THEY_GO_OUT: (_("Land already?"), _("All hands, last turn!")),
        Cue.KNOCKS: (_("Knock on wood."), _("I’ll ring the bell.")),
        Cue.THEY_KNOCK: (_("Ahoy, a knock!"), _("Bold steering.")),
        Cue.THEY_BEAT_PAR: (_("Plain sailing!"), _("Run up the flags!")),
        Cue.WINS_HOLE: (_("The tide was with me."), _("A following wind.")),
        Cue.THEY_WIN_HOLE: (_("You had the better line."), _("First into harbour. Good.")),
        Cue.WINS: (_("A good voyage. Thank you."), _("Sail with me any time.")),
        Cue.THEY_WIN: (_("I salute you, captain."), _("Well sailed!")),
        Cue.DRAWS: (_("Home on the same tide."), _("Level at the line.")),
    },
}


def tell_line(name: str, line: Line) -> str:
    return str(LINES.get(name, LINES[SPARE_NAME])[line.cue][line.number])
