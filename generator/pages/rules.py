"""The calls that written pages use. The chapters themselves are in docs/rules/."""

from generator.computed.quizzes import mixed_block
from generator.prose import claims, pictures, plays, rulings
from generator.prose.pots import growing_pots
from generator.prose.trouble import troubles

CALLS = {
    call.__name__: call
    for call in (
        *(rulings.source, rulings.ruling, rulings.some_tables, rulings.rulings, rulings.hand_it_changes, troubles),
        *(pictures.show, pictures.few_cards, pictures.wild_cards, pictures.pack_ranks, pictures.standard_ladder),
        *(pictures.ranks, pictures.suits, pictures.as_you_see_it, pictures.deal_of, pictures.short_ladder),
        *(claims.hand, claims.beats, claims.ties, claims.in_order, claims.best_low, claims.opens, claims.showdown),
        *(claims.ranked, claims.wild_now, plays.speaks_first, plays.betting, plays.draws, plays.outs, growing_pots),
    )
} | {"quiz": lambda *questions: mixed_block(questions)}
