(** * Facts of expectations.toml: a mean is the integral of a tail *)

From HoldoutSym Require Export FiniteSpace Integrals.

Lemma improper_Ex (W : space) a (f : W -> R -> R) v :
  (forall o, improper a (f o) (v o)) -> improper a (fun t => Ex W (fun o => f o t)) (Ex W v).
Proof.
  intros each.
  unfold Ex.
  induction (outcomes W) as [| o l IH]; [now apply improper_zero |].
  apply (improper_linear _ _ _ _ _ (chance W o) 1 _ _ (each o) IH); intros; simpl; ring.
Qed.

Lemma one_layer x (A : R -> Prop) :
  0 <= x -> (forall t, t < x -> A t) -> (forall t, x < t -> ~ A t) ->
  improper 0 (fun t => indicator (A t)) x.
Proof.
  intros nonneg before after.
  apply (improper_until x (fun _ => 1)); [assumption | | auto using indicator_false |].
  - intros t []; auto using indicator_true.
  - apply (by_primitive (fun t => t)); [| antiderivative |]; lra.
Qed.

Theorem layer_cake_fact : layer_cake_stated.
Proof.
  intros.
  apply integral_from_eq, (improper_Ex W 0 (fun o t => indicator (X o > t))).
  intros o; apply one_layer; trivial; intros; lra.
Qed.

Theorem layer_cake_weak_fact : layer_cake_weak_stated.
Proof.
  intros.
  apply integral_from_eq, (improper_Ex W 0 (fun o t => indicator (X o >= t))).
  intros o; apply one_layer; trivial; intros; lra.
Qed.

Theorem layer_cake_square_fact : layer_cake_square_stated.
Proof.
  intros.
  rewrite <- Ex_scale.
  erewrite (functional_extensionality (fun t => t * _)) by (intros; symmetry; apply Ex_scale).
  apply integral_from_eq, (improper_Ex W 0 (fun o t => t * indicator (X o > t))).
  intros o.
  apply (improper_until (X o) (fun t => t)); trivial; try (intros; now by_cases).
  apply (by_primitive (fun t => t ^ 2 / 2)); [trivial | antiderivative |]; lra.
Qed.
