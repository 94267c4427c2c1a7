(** * From a moment-generating function to a tail

    Chernoff's method, once for a finite space and for the binomial law alike.

    Definition: [averaging].
    Main statements: [tilt], [gaussian_tail], [poisson_above], [poisson_below], [entropy_tail]. *)

From HoldoutSym Require Import Chernoff.
From HoldoutSym Require Export Numbers.

(** All that the method asks of a mean. *)
Record averaging {A} (M : (A -> R) -> R) : Prop := {
  normalised : M (fun _ => 1) = 1;
  dominated : forall f g c, (forall o, f o <= c * g o) -> M f <= c * M g
}.

Section Tilting.
  Context {A : Type} (M : (A -> R) -> R) (mean : averaging M) (X : A -> R).

  Local Notation mgf h := (M (fun o => exp (h * X o))).
  Local Notation chance_of B := (M (fun o => indicator (B o))).

  (** The tilt [h] favours the side of [t] on which the event [B] lies. *)
  Lemma tilt (B : A -> Prop) h t r :
    (forall o, B o -> h * t <= h * X o) -> (h <> 0 -> mgf h <= exp (r + h * t)) ->
    (h = 0 -> 0 <= r) -> chance_of B <= exp r.
  Proof.
    intros side tilted level.
    destruct (Req_dec h 0) as [?%level | small%tilted].
    - apply Rle_trans with (1 * M (fun _ => 1)); [apply mean; intros; by_cases |].
      rewrite (normalised M mean).
      pose proof (exp_ineq1_le r).
      lra.
    - apply Rle_trans with (exp (- (h * t)) * mgf h).
      + apply mean.
        intros o.
        rewrite <- exp_plus.
        generalize (side o) (exp_pos (- (h * t) + h * X o)) (exp_ineq1_le (- (h * t) + h * X o)).
        by_cases; intros holds; try specialize (holds ltac:(assumption)); lra.
      + replace r with (- (h * t) + (r + h * t)) at 1 by ring.
        rewrite exp_plus.
        apply Rmult_le_compat_l; positive.
  Qed.

  Lemma trivial_tail (B : A -> Prop) r : 0 <= r -> chance_of B <= exp r.
  Proof. intros; apply (tilt B 0 0); intros; lra. Qed.

  (** The usual case: a bound [rate h] on the logarithm of the generating function. *)
  Lemma tilt_by (B : A -> Prop) rate h t r :
    (forall o, B o -> h * t <= h * X o) -> (h <> 0 -> mgf h <= exp (rate h)) ->
    rate 0 = 0 -> rate h <= r + h * t -> chance_of B <= exp r.
  Proof.
    intros side tilted start enough.
    apply (tilt B h t); [assumption | | intros ->; lra].
    intros small%tilted.
    now apply (Rle_trans _ _ _ small), exp_le.
  Qed.

  Lemma gaussian_tail mu v t r :
    (forall h, 0 < h -> mgf h <= exp (h * mu + h ^ 2 * v / 2)) -> 0 < v -> mu <= t ->
    r = - ((t - mu) ^ 2 / (2 * v)) -> M (fun o => indicator (X o >= t)) <= exp r.
  Proof.
    intros tilted spread above ->.
    assert (0 <= (t - mu) / v) by positive.
    apply (tilt_by _ (fun h => h * mu + h ^ 2 * v / 2) ((t - mu) / v) t);
      [intros; nra | intros; apply tilted; lra | lra | right; field; lra].
  Qed.

  Section Poisson.
    Variables mu c t : R.
    Hypothesis factor : 0 < c.

    Let rate h := mu * (exp h - 1).

    Lemma rate_0 : rate 0 = 0.
    Proof. unfold rate; rewrite exp_0; ring. Qed.

    Lemma scaled : exists u, t = c * u /\ t / c = u.
    Proof. exists (t / c); split; field; lra. Qed.

    Lemma poisson_above :
      (forall h, 0 < h -> mgf h <= exp (rate h)) -> 0 < mu -> c * mu <= t ->
      M (fun o => indicator (c * X o >= t)) <= exp (t / c - mu - t / c * log (t / (c * mu))).
    Proof.
      intros tilted above far.
      destruct scaled as (u & same & ->).
      replace (t / (c * mu)) with (u / mu) by (rewrite same; field; lra).
      assert (1 <= u / mu) by (apply Rle_div_r; nra).
      assert (0 <= ln (u / mu)) by (rewrite <- ln_1; apply ln_le; lra).
      apply (tilt_by _ rate (ln (u / mu)) u); [| intros; apply tilted; lra | exact rate_0 |].
      - intros; apply Rmult_le_compat_l; nra.
      - unfold rate.
        rewrite log_ln, exp_ln by lra.
        right; field; lra.
    Qed.

    Lemma poisson_below :
      (forall h, h < 0 -> mgf h <= exp (rate h)) -> 0 < t -> t <= c * mu ->
      M (fun o => indicator (c * X o <= t)) <= exp (t / c - mu - t / c * log (t / (c * mu))).
    Proof.
      intros tilted above far.
      destruct scaled as (u & same & ->).
      assert (0 < u <= mu) by nra.
      replace (t / (c * mu)) with (u / mu) by (rewrite same; field; lra).
      assert (0 < u / mu <= 1) by (split; [positive | apply Rle_div_l; lra]).
      assert (ln (u / mu) <= 0) by (rewrite <- ln_1; apply ln_le; lra).
      apply (tilt_by _ rate (ln (u / mu)) u); [| intros; apply tilted; lra | exact rate_0 |].
      - intros; apply Rmult_le_compat_neg_l; nra.
      - unfold rate.
        rewrite log_ln, exp_ln by lra.
        right; field; lra.
    Qed.

    Lemma simple_above :
      (forall h, 0 < h -> mgf h <= exp (rate h)) -> 0 <= mu -> c * mu <= t ->
      M (fun o => indicator (c * X o >= t)) <= exp (- ((t / c - mu) ^ 2 / (t / c + mu))).
    Proof.
      intros tilted nonneg far.
      destruct scaled as (u & same & ->).
      assert (mu <= u) as [above | <-] by nra; [| apply trivial_tail; lra].
      set (h := 2 * (u - mu) / (u + mu)).
      assert (0 < h) by (unfold h; positive).
      apply (tilt_by _ rate h u); [| auto | exact rate_0 |].
      - intros; apply Rmult_le_compat_l; nra.
      - assert (mu * exp h <= u).
        { replace (mu * exp h) with ((u + mu) / 4 * ((2 - h) * exp h))
            by (unfold h at 1; field; lra).
          replace u with ((u + mu) / 4 * (2 + h)) at 2 by (unfold h; field; lra).
          apply Rmult_le_compat_l; [| apply exp_le_pade]; lra. }
        replace (_ + h * u) with (u - mu) by (unfold h; field; lra).
        unfold rate.
        lra.
    Qed.

    Lemma simple_below :
      (forall h, h < 0 -> mgf h <= exp (rate h)) -> 0 <= mu -> t <= c * mu ->
      M (fun o => indicator (c * X o <= t)) <= exp (- ((mu - t / c) ^ 2 / (2 * mu))).
    Proof.
      intros tilted [above | zero] far;
        [| apply trivial_tail; unfold Rdiv; rewrite <- zero, Rmult_0_r, Rinv_0; lra].
      destruct scaled as (u & same & ->).
      assert (u <= mu) by nra.
      set (h := (mu - u) / mu).
      assert (nonneg : 0 <= h) by (unfold h; positive).
      apply (tilt_by _ rate (- h) u); [| intros; apply tilted; lra | exact rate_0 |].
      - intros; apply Rmult_le_compat_neg_l; nra.
      - pose proof (exp_le_quadratic h nonneg).
        replace (_ + - h * u) with (mu * (h ^ 2 / 2 - h)) by (unfold h; field; lra).
        unfold rate.
        nra.
    Qed.
  End Poisson.

  (** [B] lies beyond m q, as seen from m p. *)
  Lemma entropy_tail (B : A -> Prop) m p q :
    (forall h, mgf h <= exp (m * ln (1 - p + p * exp h))) -> 0 < p < 1 -> 0 < q < 1 ->
    (forall o, B o -> p <= q /\ m * q <= X o \/ q <= p /\ X o <= m * q) ->
    chance_of B <= exp (-1 * m * (q * log (q / p) + (1 - q) * log ((1 - q) / (1 - p)))).
  Proof.
    intros tilted proper_p proper_q side.
    rewrite !log_ln, !ln_div by positive.
    set (h := ln q - ln p + (ln (1 - p) - ln (1 - q))).
    apply (tilt_by B (fun h => m * ln (1 - p + p * exp h)) h (m * q)); auto.
    - intros o [[] | []]%side; [apply Rmult_le_compat_l | apply Rmult_le_compat_neg_l]; trivial;
        unfold h.
      + generalize (ln_le p q) (ln_le (1 - q) (1 - p)); lra.
      + generalize (ln_le q p) (ln_le (1 - p) (1 - q)); lra.
    - rewrite exp_0.
      replace (1 - p + p * 1) with 1 by ring.
      rewrite ln_1.
      ring.
    - replace (1 - p + p * exp h) with ((1 - p) / (1 - q));
        [rewrite ln_div by lra; unfold h; lra |].
      unfold h.
      rewrite exp_plus, <- !ln_div, !exp_ln by positive.
      field; lra.
  Qed.
End Tilting.
