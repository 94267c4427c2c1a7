(** * Integrating out one member of an independent family

    Definitions: [update], [listed].  Main statement: [Ex_one_more]. *)

From HoldoutSym Require Export FiniteSpace.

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

Definition update (x : R -> R) (j v : R) : R -> R := fun i => if Req_EM_T j i then v else x i.

Lemma update_same x j v : update x j v j = v.
Proof. unfold update; now destruct (Req_EM_T j j). Qed.

Lemma update_other x j v i : j <> i -> update x j v i = x i.
Proof. unfold update; now destruct (Req_EM_T j i). Qed.

Section Members.
  Variables (W : space) (S : set) (X : R -> W -> R).
  Hypothesis apart : independent_family W S X.

  Definition listed (l : list R) (o : W) := members (fun i => In i l) (fun i => X i o).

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

  Lemma Ex_one_more j l :
    NoDup (j :: l) -> (forall i, In i (j :: l) -> S i) -> forall F,
    Ex W (fun o => F (listed (j :: l) o))
      = Ex W (fun a => Ex W (fun b => F (update (listed l a) j (X j b)))).
  Proof.
    intros distinct inside F.
    erewrite Ex_ext by (intros; now rewrite listed_cons).
    apply (Ex_iterated W (listed l) (X j) (fun x v => F (update x j v))).
    intros; now apply one_apart.
  Qed.
End Members.
