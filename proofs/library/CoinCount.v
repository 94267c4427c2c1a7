(** * A fact of laws.toml: the number of successes in independent trials is binomial *)

From HoldoutSym Require Export BinomialFacts Iterated LogicFacts.

Lemma binomial_by_mass m p f :
  Mean (Binomial (INR m) p) f = sum_f_R0 (fun k => mass m k p * f (INR k)) m.
Proof.
  cbn [Mean Binomial].
  rewrite Sum_nat.
  apply sum_eq.
  intros k inside.
  unfold binomial_mass.
  now rewrite <- minus_INR, binom_nat, !power_nat.
Qed.

Lemma one_more_trial m p f :
  Mean (Binomial (INR (S m)) p) f
    = Mean (Binomial (INR m) p) (fun k => (1 - p) * f k + p * f (k + 1)).
Proof.
  rewrite !binomial_by_mass.
  assert (partial : forall j,
    sum_f_R0 (fun k => mass (S m) k p * f (INR k)) (S j)
      = sum_f_R0 (fun k => mass m k p * ((1 - p) * f (INR k) + p * f (INR k + 1))) j
        + (1 - p) * mass m (S j) p * f (INR (S j))).
  { induction j as [| j IH]; rewrite tech5, mass_first_trial, S_INR.
    - cbn [sum_f_R0].
      change (mass ?n 0 p) with (Bin n 0 p).
      rewrite !Bin_none.
      simpl.
      ring.
    - rewrite IH, tech5.
      ring. }
  rewrite partial.
  unfold mass at 2.
  rewrite choose_beyond by lia.
  simpl.
  ring.
Qed.

Lemma count_listed (W : space) S X p l :
  independent_family W S X -> (forall i, S i -> has_law W (X i) (Bernoulli p)) ->
  NoDup l -> (forall i, In i l -> S i) -> forall f,
  Ex W (fun o => f (add_up l (fun i => X i o))) = Mean (Binomial (INR (length l)) p) f.
Proof.
  intros apart coins.
  assert (own : forall m o, add_up m (listed W X m o) = add_up m (fun i => X i o))
    by (intros; apply add_up_ext; intros; unfold listed, members; by_cases).
  induction l as [| j l IH]; intros distinct inside f.
  - rewrite binomial_by_mass.
    unfold mass.
    simpl.
    rewrite Ex_const.
    ring.
  - erewrite Ex_ext by (intros; now rewrite <- own).
    rewrite (Ex_one_more W S X apart j l distinct inside (fun x => f (add_up (j :: l) x))).
    apply NoDup_cons_iff in distinct as [new distinct].
    cbn [length].
    rewrite one_more_trial, <- IH by auto with datatypes.
    apply Ex_ext.
    intros a.
    destruct (coins j (inside j (in_eq j l))) as (_ & _ & coin).
    rewrite (Ex_ext W _ (fun b => f (add_up l (fun i => X i a) + X j b))).
    + rewrite (coin (fun x => f (_ + x))).
      simpl.
      now rewrite Rplus_0_r.
    + intros b.
      simpl.
      rewrite update_same, Rplus_comm, <- own.
      do 2 f_equal.
      apply add_up_ext.
      intros; apply update_other; congruence.
Qed.

Theorem count_of_coins_fact : count_of_coins_stated.
Proof.
  intros * apart coins whole_n nonneg.
  destruct (finite_range 1 n) as [l own].
  assert (count : INR (length l) = n).
  { replace n with (size (range 1 n)) by (rewrite size_of_range_fact; whole || lra).
    unfold size.
    rewrite (Sum_list _ _ own).
    clear.
    induction l as [| i l IH]; [reflexivity |].
    cbn [length].
    rewrite S_INR, IH.
    apply Rplus_comm. }
  rewrite (Sum_list _ _ own), (count_listed W (range 1 n) X p l), count; trivial; apply own.
Qed.
