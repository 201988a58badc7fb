"""The ways to rank hands for a share. Each supplies its best hand, a bare score, its words and its advice."""

from pokerrules.parts.rankings import badugi, between, card, high, low, lowest_loses, oddities, points, races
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
    lowest_loses.LowestLoses,
    between.Between,
)
