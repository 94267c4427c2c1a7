(** * Facts of laws.toml and tails.toml: the binomial law *)

From HoldoutSym Require Import Hoeffding.
From HoldoutSym Require Export CountingFacts ExtremeFacts Tilting.

Ltac binomial_parameters := intros * [[whole_n nonneg]%natural_iff rate].

Lemma mass_at_least_zero n p k :
  0 <= p <= 1 -> integer n -> range 0 n k -> 0 <= binomial_mass n p k.
Proof.
  intros rate whole_n [whole_k inside].
  repeat apply Rmult_le_pos;
    [apply binom_nonneg; trivial | apply Rge_le, power_not_negative_fact ..]; lra.
Qed.

Lemma binomial_powers n p z f :
  integer n -> 0 <= n -> (forall k, f (INR k) = z ^ k) ->
  Mean (Binomial n p) f = power (1 - p + p * z) n.
Proof.
  intros whole_n nonneg powers.
  rewrite Rplus_comm, <- binomial_theorem_two_fact by assumption.
  apply Sum_ext; [trivial |].
  intros k [whole_k inside].
  as_nat k j.
  unfold binomial_mass.
  rewrite powers, !power_nat, Rpow_mult_distr.
  ring.
Qed.

Lemma binomial_total n p : integer n -> 0 <= n -> Mean (Binomial n p) (fun _ => 1) = 1.
Proof.
  intros.
  rewrite (binomial_powers n p 1) by (trivial; intros; now rewrite pow1).
  replace (1 - p + p * 1) with 1 by ring.
  apply power_of_one.
Qed.

Lemma binomial_linear n p f g c d h :
  (forall k, range 0 n k -> h k = c * f k + d * g k) ->
  Mean (Binomial n p) h = c * Mean (Binomial n p) f + d * Mean (Binomial n p) g.
Proof.
  intros same.
  simpl.
  rewrite <- !Sum_scale, <- Sum_plus by trivial.
  apply Sum_ext; [trivial | intros k ->%same; ring].
Qed.

Lemma binomial_complement n p (A B : R -> Prop) :
  integer n -> 0 <= n -> (forall k, range 0 n k -> A k <-> ~ B k) ->
  Chance (Binomial n p) A = 1 - Chance (Binomial n p) B.
Proof.
  intros whole_n nonneg opposite.
  unfold Chance.
  rewrite (binomial_linear n p (fun _ => 1) (fun k => indicator (B k)) 1 (-1)), binomial_total;
    trivial; [ring | intros k ?%opposite; by_cases].
Qed.

Theorem binomial_values_fact : binomial_values_stated.
Proof. binomial_parameters; intros X []; tauto. Qed.

Theorem binomial_sum_fact : binomial_sum_stated.
Proof. reflexivity. Qed.

Theorem binomial_mgf_fact : binomial_mgf_stated.
Proof.
  binomial_parameters; apply binomial_powers; trivial; intros; now rewrite exp_pow, Rmult_comm.
Qed.

(** ** Moments *)

(** A factor k takes one trial away. *)
Lemma binomial_weighted m p g :
  Mean (Binomial (INR (S m)) p) (fun k => k * g k)
    = INR (S m) * p * Mean (Binomial (INR m) p) (fun k => g (k + 1)).
Proof.
  cbn [Mean Binomial].
  rewrite !Sum_nat, decomp_sum, scal_sum by lia.
  change (INR 0) with 0.
  rewrite Rmult_0_l, Rmult_0_r, Rplus_0_l.
  apply sum_eq.
  intros k _.
  unfold binomial_mass.
  rewrite !binom_nat, !power_nat, !S_INR.
  replace (INR m + 1 - (INR k + 1)) with (INR m - INR k) by ring.
  pose proof (pos_INR k).
  replace (INR (choose (S m) (S k))) with ((INR m + 1) * INR (choose m k) / (INR k + 1))
    by (rewrite <- choose_absorb; field; lra).
  simpl.
  field; lra.
Qed.

Lemma binomial_no_trial p f : f 0 = 0 -> Mean (Binomial (INR 0) p) f = 0.
Proof. intros zero; simpl; rewrite Sum_one, zero by whole; ring. Qed.

Theorem binomial_mean_fact : binomial_mean_stated.
Proof.
  intros * [[[| m] ->] _]; [rewrite binomial_no_trial; simpl; ring |].
  rewrite (functional_extensionality (fun k => k) (fun k => k * 1)) by (intros; ring).
  rewrite binomial_weighted, binomial_total by (whole || positive).
  ring.
Qed.

Theorem binomial_square_fact : binomial_square_stated.
Proof.
  intros * [[[| m] ->] rate]; [rewrite binomial_no_trial; simpl; ring |].
  rewrite (functional_extensionality (fun k => k ^ 2) (fun k => k * k)) by (intros; ring).
  rewrite (binomial_weighted m p (fun k => k)), (binomial_linear _ p (fun k => k) (fun _ => 1) 1 1)
    by (intros; ring).
  rewrite binomial_total, binomial_mean_fact, S_INR; [ring | | whole | positive].
  split; [now exists m | assumption].
Qed.

(** ** Probabilities *)

Theorem binomial_point_fact : binomial_point_stated.
Proof.
  intros * _ whole_k low high.
  fold (binomial_mass n p k).
  rewrite <- (Sum_one k (binomial_mass n p)) by assumption.
  apply Sum_ranges; intros; by_cases.
Qed.

Theorem binomial_zero_fact : binomial_zero_stated.
Proof.
  intros * parameters.
  pose proof parameters as [[whole_n nonneg]%natural_iff _].
  rewrite binomial_point_fact, binomial_none_fact, power_0, Rminus_0_r
    by (assumption || whole || lra).
  ring.
Qed.

Theorem binomial_some_fact : binomial_some_stated.
Proof.
  intros * parameters.
  pose proof parameters as [[whole_n nonneg]%natural_iff _].
  rewrite <- binomial_zero_fact by assumption.
  apply binomial_complement; trivial.
  intros k [? ?]; gap k 0; lra.
Qed.

Lemma binomial_at_most n p b (A : R -> Prop) :
  integer n -> 0 <= n -> (forall k, integer k -> A k <-> k <= b) ->
  Chance (Binomial n p) A = binomial_tail n b p.
Proof.
  intros whole_n nonneg same.
  apply Sum_ranges.
  intros k whole_k.
  rewrite (indicator_iff _ _ (same k whole_k)).
  by_cases.
  unfold binomial_mass.
  rewrite binom_beyond by (assumption || lra).
  ring.
Qed.

Theorem binomial_tail_fact : binomial_tail_stated.
Proof.
  binomial_parameters.
  intros factor _.
  apply binomial_at_most; trivial.
  intros; now apply multiple_at_most.
Qed.

Theorem binomial_upper_tail_fact : binomial_upper_tail_stated.
Proof.
  binomial_parameters.
  intros factor _.
  rewrite <- (binomial_at_most n p _ (fun k => k <= ceil (t / c) - 1)) by easy.
  apply binomial_complement; trivial.
  intros k [whole_k _].
  now apply multiple_at_least.
Qed.

Theorem binomial_p_value_fact : binomial_p_value_stated.
Proof.
  binomial_parameters.
  intros _ level.
  set (term k := binomial_mass n p k * indicator (binomial_tail n k p <= delta)).
  apply (range_induction 0 (fun b => b <= n -> Sum (range 0 b) term <= delta)); try (whole || lra).
  - intros _; rewrite Sum_none; lra.
  - intros b whole_b proper IH inside.
    destruct (Rle_dec (binomial_tail n (b + 1) p) delta) as [small | large].
    + eapply Rle_trans; [apply Sum_le | exact small]; [trivial |].
      intros k [whole_k ?].
      assert (0 <= binomial_mass n p k) by (apply mass_at_least_zero; repeat split; trivial; lra).
      unfold term; by_cases.
    + rewrite Sum_next by assumption.
      specialize (IH ltac:(lra)).
      unfold term at 2; by_cases.
Qed.

Lemma binomial_averaging n p : admissible (Binomial n p) -> averaging (Mean (Binomial n p)).
Proof.
  binomial_parameters.
  split; [now apply binomial_total |].
  intros f g c below.
  simpl.
  rewrite <- Sum_scale by trivial.
  apply Sum_le; [trivial |].
  intros k ?%(mass_at_least_zero n p); trivial.
  specialize (below k).
  nra.
Qed.

Lemma binomial_event_le n p (A B : R -> Prop) :
  admissible (Binomial n p) -> (forall k, A k -> B k) ->
  Chance (Binomial n p) A <= Chance (Binomial n p) B.
Proof.
  intros parameters implies.
  rewrite <- Rmult_1_l.
  apply (dominated _ (binomial_averaging n p parameters)).
  intros k; specialize (implies k); by_cases.
Qed.

Theorem tail_range_fact : tail_range_stated.
Proof.
  intros.
  assert (nonneg : forall A, 0 <= Chance (Binomial n p) A).
  { intros A.
    apply Sum_nonneg; [trivial |].
    intros; apply Rmult_le_pos; [now apply mass_at_least_zero | positive]. }
  rewrite <- (binomial_at_most n p k (fun i => i <= k)) by (easy || lra).
  split; [trivial |].
  rewrite (binomial_complement n p _ (fun i => k < i)) by (trivial; intros; lra).
  specialize (nonneg (fun i => k < i)).
  lra.
Qed.

Lemma below_limit n k delta p :
  0 <= p <= 1 -> binomial_tail n k p >= delta -> p <= binomial_limit n k delta.
Proof. intros; now apply (Sup_spec _ (fun q => q) p 1). Qed.

Theorem limit_is_greatest_fact : limit_is_greatest_stated.
Proof.
  intros * parameters _ _ _.
  apply Rle_ge, binomial_event_le; [assumption |].
  intros; apply Rle_ge, below_limit; [apply parameters | assumption].
Qed.

Theorem test_set_bound_fact : test_set_bound_stated.
Proof.
  intros * parameters some above _.
  eapply Rle_trans; [| apply (binomial_p_value_fact delta n p); trivial; lra].
  apply binomial_event_le; [assumption |].
  intros k.
  pose proof (below_limit n k delta p (proj2 parameters)).
  lra.
Qed.

(** ** Concentration *)

Lemma binomial_mgf_le n p h r :
  admissible (Binomial n p) -> 1 - p + p * exp h <= exp r ->
  Mean (Binomial n p) (fun k => exp (h * k)) <= exp (n * r).
Proof.
  intros parameters small.
  rewrite binomial_mgf_fact by assumption.
  destruct parameters as [[_ nonneg]%natural_iff rate].
  eapply Rle_trans; [apply power_above_fact; [exact small | positive | assumption] |].
  rewrite power_exp, ln_exp by positive.
  lra.
Qed.

Lemma binomial_sub_poisson n p h :
  admissible (Binomial n p) ->
    Mean (Binomial n p) (fun k => exp (h * k)) <= exp (n * p * (exp h - 1)).
Proof.
  intros.
  rewrite Rmult_assoc.
  apply binomial_mgf_le; [assumption | eapply Rle_trans; [| apply exp_ineq1_le]; lra].
Qed.

Lemma binomial_centre n p : admissible (Binomial n p) -> 0 <= n * p.
Proof. binomial_parameters; positive. Qed.

Theorem binomial_hoeffding_fact : binomial_hoeffding_stated.
Proof.
  intros * parameters above spread.
  set (v := c ^ 2 * n) in *.
  apply (gaussian_tail _ (binomial_averaging n p parameters) (fun k => c * k) (c * n * p) (v / 4));
    [| lra | assumption | field; lra].
  intros h _.
  erewrite (functional_extensionality (fun k => exp _)) by (intros; now rewrite <- Rmult_assoc).
  eapply Rle_trans; [apply binomial_mgf_le, bernoulli_mgf_le; apply parameters |].
  apply exp_le; unfold v; lra.
Qed.

Theorem binomial_chernoff_above_fact : binomial_chernoff_above_stated.
Proof.
  intros * parameters factor far.
  apply (simple_above _ (binomial_averaging n p parameters) (fun k => k));
    auto using binomial_sub_poisson, binomial_centre; lra.
Qed.

Theorem binomial_chernoff_below_fact : binomial_chernoff_below_stated.
Proof.
  intros * parameters factor far.
  rewrite (Rmult_assoc 2).
  apply (simple_below _ (binomial_averaging n p parameters) (fun k => k));
    auto using binomial_sub_poisson, binomial_centre; lra.
Qed.

Theorem binomial_chernoff_above_sharp_fact : binomial_chernoff_above_sharp_stated.
Proof.
  intros * parameters factor centre far.
  rewrite (Rmult_assoc c) in *.
  apply (poisson_above _ (binomial_averaging n p parameters) (fun k => k));
    auto using binomial_sub_poisson.
Qed.

Theorem binomial_chernoff_below_sharp_fact : binomial_chernoff_below_sharp_stated.
Proof.
  intros * parameters factor above far.
  rewrite (Rmult_assoc c) in *.
  apply (poisson_below _ (binomial_averaging n p parameters) (fun k => k));
    auto using binomial_sub_poisson.
Qed.

Theorem binomial_entropy_above_fact : binomial_entropy_above_stated.
Proof.
  intros * parameters factor -> ? ? ?.
  apply (entropy_tail _ (binomial_averaging m p parameters) (fun k => k)); try lra.
  - intros h; apply binomial_mgf_le; [assumption | rewrite exp_ln by positive; lra].
  - intros; left; nra.
Qed.

Theorem binomial_entropy_below_fact : binomial_entropy_below_stated.
Proof.
  intros * parameters factor -> ? ? ?.
  apply (entropy_tail _ (binomial_averaging m p parameters) (fun k => k)); try lra.
  - intros h; apply binomial_mgf_le; [assumption | rewrite exp_ln by positive; lra].
  - intros; right; nra.
Qed.
