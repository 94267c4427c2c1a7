(** * Facts of expectations.toml and tails.toml: conditioning *)

From HoldoutSym Require Export FiniteSpace.

(** The property that characterises a conditional mean. *)
Lemma Ex_given_weighted (W : space) {A} (T : W -> A) X g :
  (forall u o, T u = T o -> g u = g o) ->
  Ex W (fun o => g o * Ex_given W T X o) = Ex W (fun o => g o * X o).
Proof.
  intros known.
  set (weight u := g u * X u / Prob W (fun v => T v = T u)).
  transitivity (Ex W (fun o => Ex W (fun u => weight u * indicator (T o = T u)))).
  - apply Ex_ext.
    intros o.
    unfold Ex_given, Rdiv.
    rewrite (Rmult_comm (Ex W _)), <- !Ex_scale.
    apply Ex_ext.
    intros u.
    rewrite (indicator_iff (T o = T u) (T u = T o)) by easy.
    unfold weight, indicator.
    destruct (decide (T u = T o)) as [same |]; [rewrite (known u o same), same |]; lra.
  - rewrite Ex_swap.
    apply Ex_ext.
    intros u.
    rewrite Ex_scale.
    pose proof (Prob_own_value W T u).
    unfold weight, Prob in *.
    field; lra.
Qed.

Lemma Ex_Ex_given (W : space) {A} (T : W -> A) X : Ex W (Ex_given W T X) = Ex W X.
Proof.
  pose proof (Ex_given_weighted W T X (fun _ => 1) (fun _ _ _ => eq_refl)) as weighted.
  cbv beta in weighted.
  now rewrite !Ex_scale, !Rmult_1_l in weighted.
Qed.

Theorem bound_by_conditioning_fact : bound_by_conditioning_stated.
Proof. intros * below%Ex_le; now rewrite Ex_Ex_given in below. Qed.

Theorem lower_bound_by_conditioning_fact : lower_bound_by_conditioning_stated.
Proof. intros * above%Ex_le%Rle_ge; now rewrite Ex_Ex_given in above. Qed.

Theorem mean_by_conditioning_fact : mean_by_conditioning_stated.
Proof. intros * nonneg%Ex_at_least; now rewrite Ex_Ex_given in nonneg. Qed.

Theorem tower_fact : tower_stated.
Proof.
  intros.
  unfold Ex_given at 1 3.
  f_equal.
  apply Ex_given_weighted.
  now intros u v [= -> _].
Qed.

Theorem irrelevant_condition_fact : irrelevant_condition_stated.
Proof.
  intros * apart.
  pose proof (Prob_own_value W (fun u => T u :: nil) o).
  unfold Ex_given, Prob in *.
  erewrite Ex_ext by (intros; apply Rmult_comm).
  rewrite (apart (fun x => x) (fun t => indicator (t :: nil = T o :: nil))).
  change (fun u => X u) with X.
  field; lra.
Qed.

Theorem split_deviation_fact : split_deviation_stated.
Proof.
  intros.
  apply Prob_either.
  intros o far.
  generalize (Ex_given W (fun u => T u :: nil) X o).
  intros m.
  assert (Rabs (X o) <= Rabs (X o - m) + Rabs m) by lra_abs.
  nra.
Qed.
