(** * A fact of tails.toml: McDiarmid's inequality

    The members are integrated out one by one.  Given the others, the function varies by
    at most c(j) with the j-th, so Hoeffding's lemma applies. *)

From HoldoutSym Require Export ConcentrationFacts Iterated.

Lemma mgf_by_spread (W : space) Z c h :
  (forall o u, Rabs (Z o - Z u) <= c) ->
  Ex W (fun o => exp (h * Z o)) <= exp (h * Ex W Z + h ^ 2 * c ^ 2 / 8).
Proof.
  intros near.
  set (values z := exists o, z = Z o).
  set (a := Inf values (fun z => z)).
  replace c with (a + c - a) by ring.
  apply mgf_by_range.
  intros o.
  destruct (Inf_spec values (fun z => z) (Z o) (Z o - c)); [now exists o | | unfold a; lra].
  intros z [u ->].
  specialize (near o u).
  lra_abs.
Qed.

Lemma differences_averaged (W : space) f c j (V : W -> R) :
  differences f c -> differences (fun x => Ex W (fun o => f (update x j (V o)))) c.
Proof.
  intros bounded_f i x y agree.
  replace (_ - _) with (Ex W (fun o => f (update x j (V o)) - f (update y j (V o))))
    by (erewrite
      (Ex_linear W (fun o => f (update x j (V o))) (fun o => f (update y j (V o))) 1 (-1) 0);
        intros; ring).
  eapply Rle_trans; [apply triangle_mean_fact | apply Ex_at_most].
  intros o.
  apply bounded_f.
  intros k other.
  unfold update.
  destruct (Req_EM_T j k); auto.
Qed.

Section Members.
  Variables (W : space) (S : set) (X : R -> W -> R).
  Hypothesis apart : independent_family W S X.

  Local Notation listed := (listed W X).

  Lemma differences_mgf c h l :
    NoDup l -> (forall i, In i l -> S i) -> forall f, differences f c ->
    Ex W (fun o => exp (h * f (listed l o)))
      <= exp (h * Ex W (fun o => f (listed l o)) + h ^ 2 * add_up l (fun i => c i ^ 2) / 8).
  Proof.
    induction l as [| j l IH]; intros distinct inside f bounded_f.
    - replace (add_up _ _) with (0 ^ 2) by (simpl; ring).
      apply mgf_by_spread.
      intros o u.
      rewrite (proj2 (listed_same W X nil o u)) by easy.
      lra_abs.
    - pose proof (Ex_one_more W S X apart j l distinct inside) as iterated.
      rewrite (iterated (fun x => exp (h * f x))), (iterated f).
      apply NoDup_cons_iff in distinct as [_ distinct].
      specialize
        (IH distinct ltac:(auto with datatypes) _ (differences_averaged W f c j (X j) bounded_f)).
      apply (Rmult_le_compat_l (exp (h ^ 2 * c j ^ 2 / 8))) in IH; [| positive].
      rewrite <- exp_plus, <- Ex_scale in IH.
      eapply Rle_trans; [| eapply Rle_trans; [exact IH | apply exp_le; simpl; lra]].
      apply Ex_le.
      intros a.
      rewrite <- exp_plus, Rplus_comm.
      apply mgf_by_spread.
      intros o u.
      apply bounded_f.
      intros i other.
      now rewrite !update_other by auto.
  Qed.
End Members.

Theorem mcdiarmid_fact : mcdiarmid_stated.
Proof.
  intros * apart _ bounded_f mean above spread.
  set (v := s ^ 2 * _) in *.
  apply (gaussian_tail (Ex W)) with (mu := s * mu) (v := v / 4);
    [trivial | | lra | assumption | field; lra].
  intros h _.
  destruct (finite_range 1 n) as [l own].
  assert (same : members (range 1 n) = members (fun i => In i l)).
  { extensionality x.
    extensionality i.
    unfold members.
    now rewrite (indicator_iff _ _ (proj2 own i)). }
  unfold v.
  rewrite same, (Sum_list _ _ own) in *.
  erewrite Ex_ext by (intros; now rewrite <- Rmult_assoc).
  eapply Rle_trans; [apply (differences_mgf W _ X apart c); trivial; apply own |].
  unfold listed.
  rewrite mean.
  apply exp_le; lra.
Qed.
