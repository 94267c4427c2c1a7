(** * Facts of calculus.toml: derivatives and convexity

    Also: [mean_slope], [increases], [supporting_line], and the tactic [differentiate]. *)

From Coquelicot Require Export AutoDerive.
From HoldoutSym Require Export ExtremeFacts.

(** Computes a derivative, and leaves its equation with the one that is claimed. *)
Ltac differentiate := auto_derive; [repeat split; trivial; try positive; nra | ..].

Lemma mean_slope (f f' : R -> R) a b :
  a < b -> (forall x, a <= x <= b -> is_derive f x (f' x)) ->
  exists c, a < c < b /\ f b - f a = f' c * (b - a).
Proof.
  intros proper slopes.
  destruct (MVT_cor2 f f' a b proper) as (c & ? & ?); [| now exists c].
  intros; now apply is_derive_Reals, slopes.
Qed.

Lemma increases (f f' : R -> R) a b :
  a <= b -> (forall x, a <= x <= b -> is_derive f x (f' x)) ->
  (forall x, a < x < b -> 0 <= f' x) -> f a <= f b.
Proof.
  intros [proper | ->] slopes nonneg; [| lra].
  destruct (mean_slope f f' a b proper slopes) as (c & ?%nonneg & ?).
  nra.
Qed.

Lemma flat (f : R -> R) x : (forall y, is_derive f y 0) -> f x = f 0.
Proof.
  intros slopes.
  destruct (Rtotal_order x 0) as [below | [-> | above]]; trivial.
  - destruct (mean_slope f (fun _ => 0) x 0) as (c & _ & ?); auto; lra.
  - destruct (mean_slope f (fun _ => 0) 0 x) as (c & _ & ?); auto; lra.
Qed.

(** At a minimum, the first derivative is 0 and the second is not negative. *)
Lemma at_minimum (f f' : R -> R) (bend : R) :
  (forall x, is_derive f x (f' x)) -> is_derive f' 0 bend -> (forall x, f 0 <= f x) ->
  f' 0 = 0 /\ 0 <= bend.
Proof.
  intros slopes second%is_derive_Reals least.
  assert (level : f' 0 = 0).
  { apply (deriv_minimum f (-1) 1 0 (exist _ (f' 0) (proj1 (is_derive_Reals _ _ _) (slopes 0))));
      trivial; lra. }
  split; [assumption |].
  apply Rnot_lt_le.
  intros negative.
  destruct (second (- bend)) as [[d above] close]; [lra |].
  destruct (mean_slope f f' 0 d) as (c & inside & rise); auto.
  specialize (close c ltac:(lra) ltac:(simpl; lra_abs)).
  rewrite Rplus_0_l, level in close.
  assert (falling : (f' c - 0) / c < 0) by lra_abs.
  apply Rlt_div_l in falling; [| lra].
  specialize (least d).
  nra.
Qed.

Lemma smooth_slope f x : smooth f x -> is_derive f x (Derive f x).
Proof. intros [? _]%locally_singleton; now apply Derive_correct. Qed.

Theorem rising_fact : rising_stated.
Proof.
  intros * order regular nonneg.
  apply (increases f (Derive f)); auto using smooth_slope.
  intros; apply nonneg; lra.
Qed.

Theorem rising_strictly_fact : rising_strictly_stated.
Proof.
  intros * order regular upward.
  destruct (mean_slope f (Derive f) a b) as (c & inside & ?); auto using smooth_slope.
  specialize (upward c inside).
  nra.
Qed.

(** Where the slope increases, the graph lies below each chord. *)
Lemma below_chord (f g : R -> R) a y b :
  a <= y <= b -> (forall x, a <= x <= b -> is_derive f x (g x)) ->
  (forall u v, a <= u -> u <= v -> v <= b -> g u <= g v) ->
  (b - a) * f y <= (b - y) * f a + (y - a) * f b.
Proof.
  intros [[left | ->] [right | ->]] slopes steeper; try lra.
  destruct (mean_slope f g a y left) as (u & ? & before); [intros; apply slopes; lra |].
  destruct (mean_slope f g y b right) as (v & ? & after); [intros; apply slopes; lra |].
  assert (g u <= g v) by (apply steeper; lra).
  assert (0 <= (b - y) * (y - a) * (g v - g u)) by positive.
  replace (f a) with (f y - g u * (y - a)) by lra.
  replace (f b) with (f y + g v * (b - y)) by lra.
  lra.
Qed.

Theorem concave_between_fact : concave_between_stated.
Proof.
  intros * left right at_a at_b smooth_f smooth_g slope falling.
  assert (chord : (b - a) * - f y <= (b - y) * - f a + (y - a) * - f b).
  { apply (below_chord (fun x => - f x) (fun x => - g x)); [lra | |].
    - intros x inside.
      rewrite <- slope by assumption.
      apply (is_derive_opp f), smooth_slope, smooth_f, inside.
    - intros u v ? ? ?.
      apply (increases (fun x => - g x) (fun x => - Derive g x)); [assumption | |]; intros x ?.
      + apply (is_derive_opp g), smooth_slope, smooth_g; lra.
      + specialize (falling x); lra. }
  destruct left as [| <-]; nra.
Qed.

Theorem convex_by_derivative_fact : convex_by_derivative_stated.
Proof.
  intros * smooth_f slope smooth_g upward.
  assert (ordered : forall x y t, x < y -> 0 <= t <= 1 ->
                    f (t * x + (1 - t) * y) <= t * f x + (1 - t) * f y).
  { intros x y t order weight.
    apply Rmult_le_reg_l with (y - x); [lra |].
    eapply Rle_trans; [apply (below_chord f g); [nra | |] | lra].
    - intros; rewrite <- slope; apply smooth_slope, smooth_f.
    - intros; now apply (rising_fact u v g). }
  intros x y t weight.
  destruct (Rtotal_order x y) as [| [<- | order]]; auto.
  - replace (t * x + (1 - t) * x) with x; lra.
  - specialize (ordered y x (1 - t) order ltac:(lra)).
    replace ((1 - t) * y + _) with (t * x + (1 - t) * y) in ordered; lra.
Qed.

Theorem chord_fact : chord_stated.
Proof. intros * bent -> ? ?; now apply bent. Qed.

(** The slope is the supremum of those of the chords from the left. *)
Lemma supporting_line f m : convex f -> exists c, forall x, f m + c * (x - m) <= f x.
Proof.
  intros bent.
  set (slope x := (f x - f m) / (x - m)).
  assert (rise : forall x, x <> m -> f x = f m + slope x * (x - m))
    by (intros; unfold slope; field; lra).
  assert (steeper : forall y, m < y -> forall x, x < m -> slope x <= slope y).
  { intros y right x left.
    set (t := (y - m) / (y - x)).
    assert (0 < t <= 1) by (unfold t; split; [positive | apply Rle_div_l; lra]).
    assert (balance : t * x + (1 - t) * y = m) by (unfold t; field; lra).
    specialize (bent x y t ltac:(lra)).
    rewrite balance, (rise x), (rise y) in bent by lra.
    assert (0 < t * (m - x)) by positive.
    assert (t * (m - x) * slope y = (1 - t) * (y - m) * slope y) by (f_equal; lra).
    nra. }
  exists (Sup (fun x => x < m) slope).
  intros x.
  destruct (Rtotal_order x m) as [left | [-> | right]]; [| lra |]; rewrite (rise x) by lra.
  - destruct (Sup_spec (fun x => x < m) slope x _ left (steeper (m + 1) ltac:(lra))); nra.
  - destruct (Sup_spec (fun x => x < m) slope (m - 1) _ ltac:(simpl; lra) (steeper x right)); nra.
Qed.
