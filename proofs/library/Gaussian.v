(** * The normal density has integral 1

    With G(x) the integral of [phi] from 0 to x, the function
    G(x)^2 + (1 / pi) * (the integral of exp(-x^2 (1 + t^2) / 2) / (1 + t^2) over [0, 1])
    has derivative 0.  It is 1/4 at 0, and its second term vanishes at infinity.

    Main statements: [Phi_slope], [Phi_mirror], [Phi_tends]. *)

From HoldoutSym Require Export Integrals.

Lemma root_positive : 0 < sqrt (2 * PI).
Proof. positive. Qed.

Lemma phi_positive x : 0 < phi x.
Proof. unfold phi; positive. Qed.

Lemma phi_even x : phi (- x) = phi x.
Proof. unfold phi; do 2 f_equal; field. Qed.

Lemma phi_slope x : is_derive phi x (- x * phi x).
Proof. unfold phi, Rdiv; differentiate; simpl; field; positive. Qed.

#[export] Instance phi_derivative : UnaryDiff phi := Build_UnaryDiff _ _ phi_slope.

Lemma phi_damps g : moderate g -> tends (fun x => g x * phi x) 0.
Proof.
  intros slow.
  apply (tends_affine (fun x => g x * exp (- x ^ 2 / 2)) 0 (/ sqrt (2 * PI)) 0);
    [| intros; unfold phi; lra | ring].
  apply (damped _ _ (1 / 2)); [assumption | lra | intros; nra].
Qed.

Definition area (x : R) : R := RInt phi 0 x.

Lemma area_spec x : is_RInt phi 0 x (area x).
Proof. apply integrable; intros; now auto_derive. Qed.

Lemma area_0 : area 0 = 0.
Proof. apply (RInt_point 0 phi). Qed.

Lemma area_slope x : is_derive area x (phi x).
Proof.
  apply (is_derive_RInt phi area 0); [apply filter_forall, area_spec |].
  apply (ex_derive_continuous phi).
  now auto_derive.
Qed.

#[local] Instance area_derivative : UnaryDiff area := Build_UnaryDiff _ _ area_slope.

Lemma area_odd x : area (- x) = - area x.
Proof.
  enough (same : area (- x) + area x = area (- 0) + area 0)
    by (rewrite Ropp_0, area_0 in same; lra).
  apply (flat (fun y => area (- y) + area y)).
  intros y.
  differentiate.
  rewrite phi_even.
  ring.
Qed.

Definition kernel (x t : R) : R := exp (- x ^ 2 / 2 + - (x * t) ^ 2 / 2) / (1 + t ^ 2).
Definition remainder (x : R) : R := RInt (kernel x) 0 1.

Lemma remainder_spec x : is_RInt (kernel x) 0 1 (remainder x).
Proof. apply integrable; intros t; unfold kernel; auto_derive; nra. Qed.

Lemma kernel_slope x t :
  is_derive (fun y => kernel y t) x (- (2 * PI) * phi x * (x * phi (x * t))).
Proof.
  unfold kernel, phi, Rdiv.
  differentiate.
  rewrite exp_plus.
  rewrite <- (sqrt_sqrt (2 * PI)) at 1 by positive.
  simpl.
  field.
  split; [positive | nra].
Qed.

Lemma remainder_slope x : is_derive remainder x (- (2 * PI) * phi x * area x).
Proof.
  assert (continuity : forall y, continuity_pt phi y)
    by (intros; apply derivable_continuous_pt, ex_derive_Reals_0; now auto_derive).
  replace (_ * area x) with (RInt (fun t => Derive (fun y => kernel y t) x) 0 1).
  - apply (is_derive_RInt_param kernel).
    + apply filter_forall; intros y t _; eexists; apply kernel_slope.
    + intros t _.
      eapply continuity_2d_pt_ext; [intros; symmetry; apply is_derive_unique, kernel_slope |].
      repeat first [ simple apply continuity_2d_pt_const | simple apply continuity_2d_pt_id1
                   | simple apply continuity_2d_pt_id2 | simple apply continuity_2d_pt_mult
                   | apply (continuity_1d_2d_pt_comp phi); [apply continuity |] ].
    + apply filter_forall; intros y; eexists; apply remainder_spec.
  - apply is_RInt_unique.
    eapply RInt_same; [lra | intros; apply is_derive_unique, kernel_slope |].
    apply (by_primitive (fun t => - (2 * PI) * phi x * area (x * t)));
      [lra | antiderivative; ring |].
    rewrite Rmult_1_r, Rmult_0_r, area_0.
    ring.
Qed.

#[local] Instance remainder_derivative : UnaryDiff remainder := Build_UnaryDiff _ _ remainder_slope.

Lemma remainder_0 : remainder 0 = PI / 4.
Proof.
  apply is_RInt_unique, (RInt_same _ (fun t => / (1 + t ^ 2))); [lra | |].
  - intros t _.
    unfold kernel.
    replace (_ / 2 + _) with 0 by field.
    rewrite exp_0.
    lra.
  - apply (by_primitive atan); [lra | | rewrite atan_1, atan_0; ring].
    antiderivative.
    unfold Rsqr.
    field; nra.
Qed.

Lemma remainder_small x : 0 <= remainder x <= exp (- x ^ 2 / 2).
Proof.
  assert (constant : forall c : R, is_RInt (fun _ => c) 0 1 c)
    by (intros c; apply (by_primitive (fun t => c * t)); [lra | antiderivative; ring | ring]).
  split.
  - apply (is_RInt_le _ _ 0 1 _ _ Rle_0_1 (constant 0) (remainder_spec x)).
    intros t ?; unfold kernel; positive.
  - apply (is_RInt_le _ _ 0 1 _ _ Rle_0_1 (remainder_spec x) (constant _)).
    intros t _.
    apply Rle_div_l; [nra |].
    apply Rle_trans with (exp (- x ^ 2 / 2)); [apply exp_le; pose proof (pow2_ge_0 (x * t)) |
      pose proof (exp_pos (- x ^ 2 / 2))]; nra.
Qed.

Lemma area_tends : tends area (1 / 2).
Proof.
  apply (squeezed _ (fun x => 2 / PI * exp (- x ^ 2 / 2)));
    [apply (damped _ _ (1 / 2)); [polynomial | lra | intros; nra] |].
  intros x large.
  pose proof PI_RGT_0.
  assert (constant : area x ^ 2 + remainder x / PI = area 0 ^ 2 + remainder 0 / PI).
  { apply (flat (fun y => area y ^ 2 + remainder y / PI)).
    intros y.
    differentiate.
    field; lra. }
  rewrite area_0, remainder_0 in constant.
  replace (0 ^ 2 + _) with (1 / 4) in constant by (field; lra).
  assert (0 <= area x).
  { rewrite <- area_0 at 1.
    apply (increases area phi); auto using area_slope, Rlt_le, phi_positive; lra. }
  destruct (remainder_small x).
  assert (0 <= remainder x / PI <= exp (- x ^ 2 / 2) / PI)
    by (split; [positive | apply Rmult_le_compat_r; auto using Rlt_le, Rinv_0_lt_compat]).
  apply Rabs_le.
  nra.
Qed.

(** ** The distribution function *)

Lemma Phi_area x : Phi x = 1 / 2 + area x.
Proof.
  apply integral_from_eq, (improper_by_primitive area (1 / 2)); [| exact area_tends |].
  - antiderivative.
    rewrite phi_even.
    ring.
  - rewrite area_odd.
    ring.
Qed.

Lemma Phi_0 : Phi 0 = 1 / 2.
Proof. rewrite Phi_area, area_0; ring. Qed.

Lemma Phi_mirror x : Phi (- x) = 1 - Phi x.
Proof. rewrite !Phi_area, area_odd; lra. Qed.

Lemma Phi_slope x : is_derive Phi x (phi x).
Proof.
  apply (is_derive_ext (fun y => 1 / 2 + area y)); [intros; now rewrite Phi_area |].
  differentiate.
  ring.
Qed.

#[export] Instance Phi_derivative : UnaryDiff Phi := Build_UnaryDiff _ _ Phi_slope.

Lemma Phi_tends : tends Phi 1.
Proof. apply (tends_affine _ _ 1 (1 / 2) _ _ area_tends); intros; rewrite ?Phi_area; lra. Qed.

Lemma improper_phi a s m : 0 < s -> improper a (fun x => s * phi (s * x + m)) (1 - Phi (s * a + m)).
Proof.
  intros rate.
  apply (improper_by_primitive (fun x => Phi (s * x + m)) 1); auto using tends_after, Phi_tends.
  antiderivative.
  ring.
Qed.

Lemma line_phi s m : 0 < s -> whole_line (fun x => s * phi (s * x + m)) 1.
Proof.
  intros rate.
  exists (1 - Phi (s * 0 + - m)).
  split.
  - apply (improper_scale _ _ _ 1 _ _ (improper_phi 0 s (- m) rate)); [intros x _ | ring].
    rewrite <- phi_even, Rmult_1_l.
    do 2 f_equal.
    ring.
  - apply (improper_scale _ _ _ 1 _ _ (improper_phi 0 s m rate)); [intros; ring |].
    rewrite Rmult_0_r, !Rplus_0_l, Phi_mirror.
    ring.
Qed.
