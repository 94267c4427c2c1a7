(** * Every proof of a library fact *)

From HoldoutSym Require Export LogicFacts PowerFacts CountingFacts.
From HoldoutSym Require Export SumFacts InequalityFacts SeriesFacts Basel ExtremeFacts.
From HoldoutSym Require Export DerivativeFacts IntegralFacts.
From HoldoutSym Require Export ExpectationFacts ConditioningFacts LayerFacts.
From HoldoutSym Require Export EventFacts GeneratingFacts ConcentrationFacts McDiarmid.
From HoldoutSym Require Export BinomialFacts CoinCount.
From HoldoutSym Require Export DiscreteLawFacts ContinuousLawFacts NormalFacts.
