(** * Facts of sums.toml: the sum of the reciprocal squares

    Let I(m) and J(m) be the integrals of cos^m x and of x^2 cos^m x over [0, pi/2].
    By parts, J/I falls by 2 / (m + 2)^2 from m to m + 2.  It starts at pi^2 / 12
    and tends to 0. *)

From HoldoutSym Require Export IntegralFacts SeriesFacts.

Definition plain (m : nat) : R := RInt (fun x => cos x ^ m) 0 (PI / 2).
Definition weighted (m : nat) : R := RInt (fun x => x ^ 2 * cos x ^ m) 0 (PI / 2).

Lemma quarter_turn : 0 <= PI / 2.
Proof. positive. Qed.

Lemma plain_spec m : is_RInt (fun x => cos x ^ m) 0 (PI / 2) (plain m).
Proof. apply integrable; intros; now auto_derive. Qed.

Lemma weighted_spec m : is_RInt (fun x => x ^ 2 * cos x ^ m) 0 (PI / 2) (weighted m).
Proof. apply integrable; intros; now auto_derive. Qed.

Lemma sin_square x : sin x * sin x = 1 - cos x * cos x.
Proof. exact (sin2 x). Qed.

(** The integral of the derivative of a function that is 0 at both ends. *)
Lemma closed_loop F f v :
  is_RInt f 0 (PI / 2) v -> (forall x, primitive_at F f x) -> F (PI / 2) = F 0 -> v = 0.
Proof.
  intros <-%integral_eq slopes ends.
  apply integral_eq, (by_primitive F); auto using quarter_turn; lra.
Qed.

Notation combined c d first second :=
  (RInt_linear _ _ _ _ _ _ _ c d _ first second (fun _ _ => eq_refl) eq_refl) (only parsing).

Lemma plain_step m : (INR m + 2) * plain (S (S m)) + - (INR m + 1) * plain m = 0.
Proof.
  apply (closed_loop (fun x => sin x * cos x ^ S m) _ _
           (combined (INR m + 2) (- (INR m + 1)) (plain_spec (S (S m))) (plain_spec m))).
  - antiderivative.
    fold_INR m.
    simpl.
    ring [(sin_square x)].
  - rewrite cos_PI2, sin_0.
    simpl.
    ring.
Qed.

Lemma weighted_step m :
  2 * plain (S (S m)) + (INR m + 2) *
    ((INR m + 2) * weighted (S (S m)) + - (INR m + 1) * weighted m) = 0.
Proof.
  pose proof
    (combined (INR m + 2) (- (INR m + 1)) (weighted_spec (S (S m))) (weighted_spec m)) as inner.
  apply (closed_loop (fun x => (2 * x * cos x + (INR m + 2) * x ^ 2 * sin x) * cos x ^ S m) _ _
           (combined 2 (INR m + 2) (plain_spec (S (S m))) inner)).
  - antiderivative.
    fold_INR m.
    simpl.
    ring [(sin_square x)].
  - rewrite cos_PI2.
    simpl.
    ring.
Qed.

Lemma sin_above_third x : 0 <= x <= PI / 2 -> x <= 3 * sin x.
Proof.
  intros inside.
  pose proof PI_4.
  destruct (sin_bound x 0) as [cubic _]; try lra.
  unfold sin_approx, sin_term in cubic.
  simpl in cubic.
  assert (x * x <= 4); nra.
Qed.

Lemma weighted_small m : 0 <= weighted m <= 9 * plain m + -9 * plain (S (S m)).
Proof.
  assert (cosines : forall x, 0 < x < PI / 2 -> 0 <= cos x ^ m)
    by (intros; apply pow_le, cos_ge_0; lra).
  split.
  - apply (is_RInt_ge_0 _ _ _ _ quarter_turn (weighted_spec m)).
    intros x ?%cosines; positive.
  - apply (is_RInt_le _ _ _ _ _ _ quarter_turn (weighted_spec m)
             (combined 9 (-9) (plain_spec m) (plain_spec (S (S m))))).
    intros x inside.
    pose proof (sin_above_third x ltac:(lra)).
    pose proof (sin_square x).
    assert (x ^ 2 <= 9 * (1 - cos x * cos x)) by nra.
    specialize (cosines x inside).
    cbn [pow] in *.
    nra.
Qed.

Lemma basel_remainder n :
  0 < plain (2 * n) /\
  Sum (range 1 (INR n)) (fun i => 1 / i ^ 2) = PI ^ 2 / 6 - 2 * (weighted (2 * n) / plain (2 * n)).
Proof.
  pose proof PI_RGT_0.
  induction n as [| n [above IH]].
  - assert (plain (2 * 0) = PI / 2) as ->
      by (apply is_RInt_unique, (by_primitive (fun x => x)); [| antiderivative |]; simpl; lra).
    assert (weighted (2 * 0) = (PI / 2) ^ 3 / 3) as ->
      by (apply is_RInt_unique, (by_primitive (fun x => x ^ 3 / 3)); [| antiderivative |]; simpl;
        lra).
    rewrite Sum_none by (simpl; lra).
    split; [| field]; lra.
  - pose proof (pos_INR n).
    pose proof (plain_step (2 * n)) as first.
    pose proof (weighted_step (2 * n)) as second.
    replace (2 * S n)%nat with (S (S (2 * n))) by lia.
    rewrite mult_INR in first, second.
    change (INR 2) with 2 in *.
    rewrite S_INR, Sum_next, IH by (whole || lra).
    set (I := plain (S _)) in *.
    set (J := weighted (S _)) in *.
    assert (0 < I) by nra.
    split; [assumption |].
    replace (plain (2 * n)) with ((2 * INR n + 2) * I / (2 * INR n + 1))
      by (field_simplify_eq; lra).
    replace J
      with (((2 * INR n + 2) * (2 * INR n + 1) * weighted (2 * n) - 2 * I) / (2 * INR n + 2) ^ 2)
      by (field_simplify_eq; lra).
    field; lra.
Qed.

Lemma basel_partial n :
  PI ^ 2 / 6 - 9 * / (INR n + 1) <= Sum (range 1 (INR n)) (fun i => 1 / i ^ 2) <= PI ^ 2 / 6.
Proof.
  destruct (basel_remainder n) as [above ->].
  destruct (weighted_small (2 * n)) as [nonneg small].
  pose proof (plain_step (2 * n)) as step.
  rewrite mult_INR in step.
  change (INR 2) with 2 in step.
  pose proof (pos_INR n).
  assert (0 <= weighted (2 * n) / plain (2 * n)) by positive.
  enough (weighted (2 * n) / plain (2 * n) <= 9 / 2 / (INR n + 1)) by lra.
  apply Rle_div_l; [assumption |].
  replace (_ * plain _) with (9 / 2 * plain (2 * n) / (INR n + 1)) by lra.
  apply Rle_div_r; nra.
Qed.

Theorem basel_fact : basel_stated.
Proof.
  apply series_eq.
  eapply is_lim_seq_le_le; [exact basel_partial | | apply is_lim_seq_const].
  replace (PI ^ 2 / 6) with (PI ^ 2 / 6 - 9 * 0) at 1 by ring.
  apply is_lim_seq_minus', is_lim_seq_mult'; try apply is_lim_seq_const.
  apply (is_lim_seq_inv _ p_infty); [| discriminate].
  apply (is_lim_seq_ext (fun n => INR (S n))); [exact S_INR |].
  apply -> (is_lim_seq_incr_1 INR).
  exact is_lim_seq_INR.
Qed.

Theorem reciprocal_squares_fact : reciprocal_squares_stated.
Proof.
  intros.
  destruct (Rlt_dec n 0); [rewrite Sum_none by lra; positive |].
  as_nat n m.
  apply basel_partial.
Qed.
