(** * A fact of tails.toml: McDiarmid's inequality

    The members are integrated out one by one.  Given the others, the function varies by
    at most c(j) with the j-th, so Hoeffding's lemma applies. *)

From HoldoutSym Require Export ConcentrationFacts.

(** Fubini's theorem, for variables with values of any type. *)
Lemma Ex_iterated (W : space) {A B} (Y : W -> A) (Z : W -> B) F :
  (forall a b, Prob W (fun o => Y o = Y a /\ Z o = Z b)
               = Prob W (fun o => Y o = Y a) * Prob W (fun o => Z o = Z b)) ->
  Ex W (fun o => F (Y o) (Z o)) = Ex W (fun a => Ex W (fun b => F (Y a) (Z b))).
Proof.
  intros apart.
  set (k y z := F y z / (Prob W (fun o => Y o = y) * Prob W (fun o => Z o = z))).
  assert (restored : forall a b,
    F (Y a) (Z b) = k (Y a) (Z b) * Prob W (fun o => Y o = Y a) * Prob W (fun o => Z o = Z b)).
  { intros a b.
    generalize (Prob_own_value W Y a) (Prob_own_value W Z b).
    intros; unfold k; field; lra. }
  transitivity (Ex W (fun o => Ex W (fun a => Ex W (fun b =>
    k (Y a) (Z b) * indicator (Y o = Y a /\ Z o = Z b))))).
  - apply Ex_ext.
    intros o.
    rewrite restored, Rmult_comm, <- Rmult_assoc.
    unfold Prob at 2.
    rewrite <- Ex_scale.
    apply Ex_ext.
    intros a.
    rewrite Rmult_assoc, Rmult_comm.
    unfold Prob.
    rewrite <- Ex_scale.
    apply Ex_ext.
    intros b.
    rewrite (indicator_iff (_ /\ _) (Y a = Y o /\ Z b = Z o)) by easy.
    by_cases.
    replace (Y a) with (Y o) by easy.
    replace (Z b) with (Z o) by easy.
    ring.
  - rewrite Ex_swap.
    apply Ex_ext.
    intros a.
    rewrite Ex_swap.
    apply Ex_ext.
    intros b.
    now rewrite Ex_scale, restored, Rmult_assoc, <- apart.
Qed.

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

Definition update (x : R -> R) (j v : R) : R -> R := fun i => if Req_EM_T j i then v else x i.

Lemma update_same x j v : update x j v j = v.
Proof. unfold update; now destruct (Req_EM_T j j). Qed.

Lemma update_other x j v i : j <> i -> update x j v i = x i.
Proof. unfold update; now destruct (Req_EM_T j i). Qed.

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

  Let listed (l : list R) (o : W) := members (fun i => In i l) (fun i => X i o).

  Lemma listed_same l o a : listed l o = listed l a <-> forall i, In i l -> X i o = X i a.
  Proof.
    unfold listed, members.
    split.
    - intros same i member.
      generalize (equal_f same i).
      by_cases.
    - intros same.
      extensionality i.
      specialize (same i).
      by_cases; now rewrite same.
  Qed.

  Lemma listed_cons j l o : listed (j :: l) o = update (listed l o) j (X j o).
  Proof.
    extensionality i.
    unfold listed, members, update.
    simpl.
    destruct (Req_EM_T j i) as [-> |]; by_cases.
  Qed.

  Lemma joint_chance l x :
    NoDup l -> (forall i, In i l -> S i) ->
    Prob W (fun o => forall i, In i l -> X i o = x i)
      = multiply l (fun i => Prob W (fun o => X i o = x i)).
  Proof.
    intros distinct inside.
    assert (own : lists (fun i => In i l) l) by easy.
    assert (finite_l : finite (fun i => In i l)) by now exists l.
    unfold Prob.
    rewrite <- (Prod_list _ _ own), <- (apart _ finite_l inside (fun i y => indicator (y = x i))).
    apply Ex_ext; intros; now rewrite Prod_indicator.
  Qed.

  Lemma one_apart j l a b :
    NoDup (j :: l) -> (forall i, In i (j :: l) -> S i) ->
    Prob W (fun o => listed l o = listed l a /\ X j o = X j b)
      = Prob W (fun o => listed l o = listed l a) * Prob W (fun o => X j o = X j b).
  Proof.
    intros distinct inside.
    destruct (proj1 (NoDup_cons_iff j l) distinct) as [new rest].
    set (x := update (fun i => X i a) j (X j b)).
    assert (last : x j = X j b) by apply update_same.
    assert (others : forall o, listed l o = listed l a <-> forall i, In i l -> X i o = x i).
    { intros o.
      rewrite listed_same.
      split; intros same i member; rewrite same by assumption; unfold x;
        now rewrite update_other by congruence. }
    rewrite (Prob_ext W _ _ others),
      (Prob_ext W _ (fun o => forall i, In i (j :: l) -> X i o = x i)).
    - rewrite !joint_chance, <- last by auto with datatypes.
      apply Rmult_comm.
    - intros o.
      rewrite others, <- last.
      split; [intros [] i [<- |] | split]; auto with datatypes.
  Qed.

  Lemma differences_mgf c h l :
    NoDup l -> (forall i, In i l -> S i) -> forall f, differences f c ->
    Ex W (fun o => exp (h * f (listed l o)))
      <= exp (h * Ex W (fun o => f (listed l o)) + h ^ 2 * add_up l (fun i => c i ^ 2) / 8).
  Proof.
    induction l as [| j l IH]; intros distinct inside f bounded_f.
    - replace (add_up _ _) with (0 ^ 2) by (simpl; ring).
      apply mgf_by_spread.
      intros o u.
      rewrite (proj2 (listed_same nil o u)) by easy.
      lra_abs.
    - assert (iterated : forall F, Ex W (fun o => F (listed (j :: l) o))
                = Ex W (fun a => Ex W (fun b => F (update (listed l a) j (X j b))))).
      { intros F.
        erewrite Ex_ext by (intros; now rewrite listed_cons).
        apply (Ex_iterated W (listed l) (X j) (fun x v => F (update x j v))).
        intros; now apply one_apart. }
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
  rewrite mean.
  apply exp_le; lra.
Qed.
