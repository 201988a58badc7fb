"""The ways to rank hands for a share of the pot. Each supplies its best hand, a bare score, its words and its advice."""

from pokerrules.games.rankings import badugi, card, high, low, oddities, points, races
from pokerrules.games.rankings.ranking import ShareRanking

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
