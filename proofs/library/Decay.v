(** * Limits at infinity: an exponential outruns every polynomial

    Main statements: [decays], and the tactic [polynomial]. *)

From Coquelicot Require Import ElemFct.
From HoldoutSym Require Export Numbers.

(** [f] grows more slowly than every exponential. *)
Definition moderate (f : R -> R) : Prop :=
  forall c, 0 < c -> exists K, forall x, 0 <= x -> Rabs (f x) <= K * exp (c * x).

Lemma moderate_const a : moderate (fun _ => a).
Proof.
  intros c rate.
  exists (Rabs a).
  intros x nonneg.
  pose proof (exp_ineq1_le (c * x)).
  rewrite <- Rmult_1_r at 1.
  apply Rmult_le_compat_l; [positive | nra].
Qed.

Lemma moderate_id : moderate (fun x => x).
Proof.
  intros c rate.
  exists (/ c).
  intros x nonneg.
  pose proof (exp_ineq1_le (c * x)).
  rewrite Rabs_pos_eq, Rmult_comm by assumption.
  apply Rle_div_r; lra.
Qed.

Lemma moderate_plus f g : moderate f -> moderate g -> moderate (fun x => f x + g x).
Proof.
  intros slow_f slow_g c rate.
  destruct (slow_f c rate) as [K size_f], (slow_g c rate) as [L size_g].
  exists (K + L).
  intros x nonneg.
  rewrite Rmult_plus_distr_r.
  eapply Rle_trans; [apply Rabs_triang | apply Rplus_le_compat; auto].
Qed.

Lemma moderate_mult f g : moderate f -> moderate g -> moderate (fun x => f x * g x).
Proof.
  intros slow_f slow_g c rate.
  destruct (slow_f (c / 2)) as [K size_f], (slow_g (c / 2)) as [L size_g]; try lra.
  exists (K * L).
  intros x nonneg.
  replace (c * x) with (c / 2 * x + c / 2 * x) by field.
  rewrite Rabs_mult, exp_plus.
  eapply Rle_trans; [apply Rmult_le_compat; eauto using Rabs_pos | lra].
Qed.

Lemma moderate_opp f : moderate f -> moderate (fun x => - f x).
Proof. intros slow c [K ?]%slow; exists K; intros; rewrite Rabs_Ropp; auto. Qed.

Lemma moderate_pow f n : moderate f -> moderate (fun x => f x ^ n).
Proof. intros; induction n; simpl; [apply moderate_const | now apply moderate_mult]. Qed.

Ltac polynomial :=
  cbv beta; unfold Rminus, Rdiv;
  lazymatch goal with
  | |- moderate (fun _ => ?a) => apply moderate_const
  | |- moderate (fun x => x) => apply moderate_id
  | |- moderate (fun _ => _ + _) => apply moderate_plus; polynomial
  | |- moderate (fun _ => _ * _) => apply moderate_mult; polynomial
  | |- moderate (fun _ => - _) => apply moderate_opp; polynomial
  | |- moderate (fun _ => _ ^ _) => apply moderate_pow; polynomial
  | |- moderate (Rplus ?a) => apply (moderate_plus (fun _ => a) (fun x => x)); polynomial
  | |- moderate (Rmult ?a) => apply (moderate_mult (fun _ => a) (fun x => x)); polynomial
  | |- _ => assumption
  end.

(** [f] tends to [v], said so that [lra] can work with it. *)
Definition tends (f : R -> R) (v : R) : Prop :=
  forall e, 0 < e -> exists M, forall x, M < x -> Rabs (f x - v) < e.

Lemma tends_is_lim f v : tends f v -> is_lim f p_infty v.
Proof. intros near; apply is_lim_spec; intros [e ?]; now apply near. Qed.

Lemma is_lim_tends f (v : R) : is_lim f p_infty v -> tends f v.
Proof. intros near%is_lim_spec e above; exact (near (mkposreal e above)). Qed.

Lemma tends_nat f v : tends f v -> is_lim_seq (fun n => f (INR n)) v.
Proof.
  intros near%tends_is_lim.
  apply (is_lim_comp_seq f INR p_infty); [assumption | now exists 0%nat | apply is_lim_seq_INR].
Qed.

Lemma tends_const v : tends (fun _ => v) v.
Proof. apply is_lim_tends, is_lim_const. Qed.

Lemma tends_linear f g u v a b h w :
  tends f u -> tends g v -> (forall x, h x = a * f x + b * g x) -> w = a * u + b * v -> tends h w.
Proof.
  intros near_f%tends_is_lim near_g%tends_is_lim ->%functional_extensionality ->.
  apply is_lim_tends, is_lim_plus'; [apply (is_lim_scal_l f a _ u) | apply (is_lim_scal_l g b _ v)];
    assumption.
Qed.

Lemma tends_affine f u a b h w :
  tends f u -> (forall x, h x = a * f x + b) -> w = a * u + b -> tends h w.
Proof.
  intros near same ->.
  apply (tends_linear f _ u 1 a b _ _ near (tends_const 1)); intros; rewrite ?same; ring.
Qed.

Lemma tends_after f v s m : 0 < s -> tends f v -> tends (fun x => f (s * x + m)) v.
Proof.
  intros rate near e [M close]%near.
  exists ((M - m) / s).
  intros x large%Rlt_div_l; [apply close |]; lra.
Qed.

Lemma squeezed f g v : tends g 0 -> (forall x, 1 <= x -> Rabs (f x - v) <= g x) -> tends f v.
Proof.
  intros near within e [M close]%near.
  exists (Rmax M 1).
  intros x [large beyond]%Rmax_Rlt.
  specialize (close x large).
  eapply Rle_lt_trans; [apply within; lra | lra_abs].
Qed.

Lemma exp_vanishes c : 0 < c -> tends (fun x => exp (- (c * x))) 0.
Proof.
  intros rate e above.
  exists (- ln e / c).
  intros x large%Rlt_div_l; [| assumption].
  rewrite Rminus_0_r, Rabs_pos_eq, <- (exp_ln e) by positive.
  apply exp_increasing.
  lra.
Qed.

Lemma decays g c : moderate g -> 0 < c -> tends (fun x => Rabs (g x) * exp (- (c * x))) 0.
Proof.
  intros slow rate.
  destruct (slow (c / 2)) as [K size]; [lra |].
  apply (squeezed _ (fun x => K * exp (- (c / 2 * x)))).
  - apply (tends_affine _ _ K 0 _ _ (exp_vanishes (c / 2) ltac:(lra))); intros; ring.
  - intros x large.
    replace (- (c / 2 * x)) with (c / 2 * x + - (c * x)) by field.
    rewrite Rminus_0_r, Rabs_pos_eq, exp_plus, <- Rmult_assoc by positive.
    apply Rmult_le_compat_r; [positive | apply size; lra].
Qed.

(** The form in which it is used: the exponent [h] falls at least linearly. *)
Lemma damped g h c :
  moderate g -> 0 < c -> (forall x, 1 <= x -> h x <= - (c * x)) ->
  tends (fun x => g x * exp (h x)) 0.
Proof.
  intros slow rate falls.
  apply (squeezed _ _ _ (decays g c slow rate)).
  intros x large%falls%exp_le.
  rewrite Rminus_0_r, Rabs_mult, (Rabs_pos_eq (exp _)) by positive.
  apply Rmult_le_compat_l; positive.
Qed.
