"""The ways to rank hands for a share. Each supplies its best hand, a bare score, its words and its advice."""

from pokerrules.parts.rankings import badugi, card, high, low, oddities, points, races
from pokerrules.parts.rankings.ranking import ShareRanking

RANKINGS: tuple[type[ShareRanking], ...] = (
    high.High,
    low.Low,
    badugi.Badugi,
    card.OneCard,
    points.Points,
    oddities.LongestSuit,
    oddities.RedMinusBlack,
    oddities.ZebrasOnly,
    races.HighestTurned,
    races.FirstToFour,
)
