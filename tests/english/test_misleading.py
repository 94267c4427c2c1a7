"""Wording that a careless reader takes wrongly. Each row is a note, and its last verdict."""

import json

import pytest

import holdout_sym as hs

TAGGED = r"""\begin{itemize}
\item[(A1)] $x \ge 0$.
\item[(A2)] $x \le 1$.
\end{itemize}
"""
COIN = "Let $A$ and $B$ be independent events with $P(A) = 0.5$ and $P(B) = 0.2$."

PROVED = [
    r"If $P(A) \ge 0.9$ and $P(B) \ge 0.9$, then whatever the dependence, $P(A \cap B) \ge 0.8$.",
    r"Let $Y$ be Bernoulli with $q = 0.2$. Then $\mathrm{Var}(Y) = 0.16$.",
    r"We get $y^3 \le y$, because $y$ lies between zero and one.",
    r"The events $A$ and $B$ cannot both occur. So $P(A \cup B) = P(A) + P(B)$.",
    r"Let $U, V$ have unit variance and covariance $0.3$. Then $\mathrm{Var}(U + V) = 2.6$.",
    r"Let $A$ be the true accuracy, and $\hat A$ its accuracy on $n$ iid points. So $E[\hat "
    r"A] = A$.",
    r"Let $t > 0$ and take $n$ large enough that $n t \ge 4$. Then $e^{-nt} \le 0.02$.",
    r"Assume for now that $a$ and $b$ are positive. Then $|a + b| = a + b$.",
    r"Let $Y$ be a random variable that never exceeds $2$ in absolute value. Then $E[Y^2] \le 4$.",
    r"Let $y$ be real, and assume it is not the case that $y < 2$. Then $1/y \le 1/2$.",
    r"Let $S$ be $\pm 1$ with equal probability. Then $E[S^2 + S] = 1$.",
    r"For one roll $K$ of a fair die, $E[K] = 7/2$.",
    r"Let $X_1, \dots, X_k$ be random. Then $P(\max_{j \le k} X_j > t) \le \sum_{j \le k} "
    r"P(X_j > t)$.",
    r"Fix a classifier $g$ before seeing the test set, which consists of $n$ iid points. Let "
    r"$R(g)$ be its true error, and $\hat R(g)$ its test error. Then $E[\hat R(g)] = R(g)$.",
    r"Let $x > 0$. Unless $x > 1$, we have $x \le \sqrt{x}$.",
    r"Let $x$ lie strictly between $0$ and $1$. Then $x^2 < x$.",
    r"Let $a, b$ be real. Without loss of generality, assume $a \le b$. Then $\max(a, b) = b$.",
    TAGGED + r"Under (A1) and (A2), we have $x^2 \le x$.",
    TAGGED + r"Under (A1), we have $x^3 \ge 0$. If (A2) holds too, we have $x^2 \le x$.",
    r"Solve for $y$: \begin{align*} 3(y - 1) &= y + 5 \\ 2y &= 8 \\ y &= 4 \end{align*}",
    COIN + r" Then $P(A \cup B) = 0.6$.",
    r"Take $n$ independent draws $X_1, \dots, X_n$ from a population with variance $v$. "
    r"Then $\mathrm{Var}(X_1 + X_2) = 2v$ for $n = 2$. So $\mathrm{Var}(X_1) = v$.",
    r"Let $X \sim \mathrm{Binomial}(n, p)$. "
    r"Then $P(p \le X/n + \sqrt{\ln(1/\delta)/(2n)}) \ge 1 - \delta$.",
    r"Let $0 \le p \le 1$. For real $h$, $e^{-ph}(1 - p + p e^h) \le e^{h^2/8}$.",
    r"Let $X$ be random and $\epsilon > 0$. Then $E[2e^{-m \epsilon}] = 2e^{-m \epsilon}$.",
    r"Let $x > 0$. Suppose $x \ge 1$; then $x^3 \ge x$. If not, $x^3 < x$.",
    r"The delay $D$ is nonnegative and $E[D] = 2$. So $P(D \ge 10) \le 0.2$.",
    r"Take any $n \ge 1/t^2$, where $t > 0$. Then $n t^2 \ge 1$.",
    r"Let $t = 0.1$. The plan asks for $1/t^2 = 100$ draws, and for $2/t = 20$ labels.",
    r"Throw a fair six-sided die and call the outcome $K$. Then $E[K] = 7/2$.",
    r"Let $X$ be random. Then $E[|X|] \le \sqrt{E[X^2]}$.",
    r"Let $X$ be random and $t > 0$. Then $P(|X - \mu| \ge t) \le \sigma^2/t^2$.",
    r"Let $A$ be an event. Then $E[\mathbf{1}[A]] = P(A)$.",
    r"We have $\int_1^2 \frac{dx}{x} = \ln 2$.",
    r"We have $\int_0^1 x \, {\rm d}x = \frac{1}{2}$.",
    r"Let $X$ be random. Then ${\rm I\!E}[2X] = 2 I\!E[X]$.",
    r"Let $t > 0$. As soon as $k \ge 4/t$, we have $kt \ge 4$.",
    r"Let $W \ge 0$ be random. Suppose the system satisfies $E[W] \le 1$. So $P(W \ge 4) \le 1/4$.",
    r"The marks $U$ and $V$ are independent, with $\mathrm{Var}(U) = 2$ and $\mathrm{Var}(V) = 3$. "
    r"So $\mathrm{Var}(U - V) = 5$.",
    r"We have $\int_{\mathbb{R}} e^{-x^2/2} \, dx = \sqrt{2 \pi}$.",
    r"Let $Y$ be random with $E[Y] \ne 0$. Then $P(Y = 0) \le \mathrm{Var}(Y)/E[Y]^2$.",
    r"Let $Y$ be a random variable whose values lie in $[0, 1]$. Then $E[Y^2] \le E[Y]$.",
    r"Let $Y$ be random, and let $J$ be the indicator variable for the event that $Y > 1$. "
    r"Then $E[J] = P(Y > 1)$.",
    r"Let $Y_1, \dots, Y_k$ be random, and let $c_i = E[Y_i]$. Then $E[\sum_i Y_i] = \sum_i c_i$.",
    r"Let $0 < x < 1$. Now let $x > 2$. Then $x^2 > 4$.",
    r"Let $k$ be an odd integer. Then $k^2 \ge 1$.",
    r"Let $u$, $v$ and $w$ be positive numbers that add up to $3$. Then $u < 3$.",
    r"Denote $a + b$ by $s$. Then $s^2 \ge 4ab$.",
    r"Let $r$ lie in the open unit interval. Then $r^2 < r$.",
    r"Suppose $c$ is not positive. Then $c^3 \le 0$.",
    r"Let $C$ and $D$ be events. Whenever $C$ occurs, so does $D$. Hence $P(C) \le P(D)$.",
    r"Let $W = 1$ if the parcel is late and $0$ otherwise. Then $E[W^2] = E[W]$.",
    r"Let $Z$ be a random variable. Let $W = 3$ if $Z > 0$ and $1$ otherwise. "
    r"Then $E[W] = 1 + 2P(Z > 0)$.",
    r"Let $Z$ be centred and $s^2$-sub-Gaussian. Then $E[e^{Z}] \le e^{s^2/2}$.",
    r"Let $D$ be uniform on $\{1, 2, 3, 4, 5, 6, 7, 8\}$. Then $E[D] = 4.5$.",
    r"Suppose $\forall j, a_j > 0$. Then $a_1 + a_2 > 0$.",
    r"Let u<0. Then $u^3 < 0$.",
    r"For real $u$, the bound $u^2 \le u$ holds exactly when $0 \le u \le 1$.",
    r"Let $J$ be uniform between $1$ and $3$, taking integer values. "
    r"Then $\mathrm{Var}(J) = 2/3$.",
    r"For the second case we take $c$ negative. Then $c^3 < 0$.",
    r"Here $u$ is never less than $2$. So $u^2 \ge 2u$.",
    r"Let $V$ be a random variable. Suppose $W$ has the same law as $V$. Then $E[W] = E[V]$.",
    r"$$|u - c| \le t \iff -t \le u - c \le t$$",
    r"$$|u| < 1 \iff -1 < u < 1 \iff 0 < u + 1 < 2$$",
    r"$$u > 0 \land v > 0 \implies uv > 0$$",
    r"$$C \subseteq D \implies P(C) \le P(D)$$",
    r"$$U \perp V \implies E[UV] = E[U] E[V]$$",
    "- $u \\ge 2$: $u^2 \\ge 2u$\n- $0 \\le u \\le 2$: $u^2 \\le 2u$",
    r"Let $C$ and $D$ be events, each of probability at least $0.7$. Then $P(C \cap D) \ge 0.4$.",
    r"Write $s$ for $u + 1$. Then $s^2 = u^2 + 2u + 1$.",
    r"Let $J$ be the indicator of some event. Then $E[J^4] = E[J]$.",
    r"Let $C$ and $D$ be events. Suppose $C$ cannot happen unless $D$ does. Then $P(C) \le P(D)$.",
    r"The number of validation mistakes is $S \sim \mathrm{Bin}(m, q)$. So $E[S] = mq$.",
    r"$$\int_0^2 u^3 \quad du = \int_0^4 1 \dif v$$",
    r"Let $m = 25$ and $\delta = 0.1$. With 25 examples, $m \delta = 2.5$.",
    r"Let $W$ be an independent copy of $V$. Then $E[VW] = E[V]^2$.",
    r"Let $V$ be the result of a fair die. Then $E[V] = 3.5$.",
    r"Let $m = 50$. The model errs on 5 examples. So $5/m = 0.1$.",
]
REFUTED = [
    r"We have $(u - v)^2 \ge 0$, that is, $u^2 + v^2 \ge 2uv$, and so $uv \le (u^2 + v^2)/4$.",
    r"Let $G \sim \mathrm{Geometric}(1/4)$. Then $E[G] = 2$.",
    r"Let $K$ be the number of heads in $n$ independent fair tosses. Then $E[K] = 1/2$.",
    r"Let $g(z) = \max(0, 2 - z)$. For $z > 0$, $g(z) = 0$.",
    r"Suppose $P(A) = 0.5$, $P(B) = 0.4$ and $P(A \cup B) = 0.6$. Then $P(A \cap B) = 0.2$.",
    r"Let $P(A) = 0.3$, $P(B) = 0.4$ and $P(B \mid A) = 0.5$. Then $P(A \cup B) = 0.7$.",
    r"Let $A$ and $B$ be events such that $A$ implies $B$. Then $P(B) \le P(A)$.",
    r"For positive $y$ we have $|y| = y$. Let $y$ be any real number. Then $|3y| = 3y$.",
    r"To get $2^{-n} \le 0.1$ one needs $n \ge 3$. Whenever $n \ge 3$, we have $2^{-n} \le 0.1$.",
    r"Let $n \ge 10$. This is enough to ensure $1/n \le 0.01$.",
    r"Let $y$ be a real number outside $[0, 2]$. Then $y(2 - y) \ge 0$.",
    r"Let $V$ have mean $50$ and variance $4$. Then $P(|V - 50| < 4) \ge 0.9$.",
    r"If $0 \le z \le 1$, then $z^2 \le z$. In all other cases, $z \ge 1$.",
    r"For every $y \ge 0$ one has $e^y \le 1 + 2y$. This drives the sharper variant.",
    TAGGED + r"Assuming (A1) alone, we proceed. We have $x^2 \le x$.",
    r"Let $0 < x < 1$. Take logs and turn it round: $-\ln x \le 1 - x$.",
    r"The standard error is $\sqrt{0.25/100} \approx 0.5$.",
    r"For $x > 0$ the square obeys $$x^2 \le x + x.$$",
    COIN + r" Then $P(A \cup B) = 0.7$.",
    r"Let $X$ have mean 3 and variance 2. Then $E[X^2] = 2$.",
    r"Let $X$ take the values 1, 2 and 5 with probabilities $0.2$, $0.3$ and $0.5$. "
    r"Then $E[X] = 3$.",
    r"Let $y = 2x + 1$. Rearranging, $x = y/2 - 1$.",
    r"Let $X$ have mean 0 and variance 4. Chebyshev's inequality shows $P(|X| \ge 4) \le 0.1$.",
    r"Let $t = 0.1$. The plan asks for $1/t^2 = 10$ draws, and for $2/t = 2$ labels.",
    r"Let $P(A) = 0.8$ and $P(B) = 0.7$. Then $P(A \cap B) \ge 0.8 \cdot 0.7$.",
    r"Let $t > 0$ and put $s = t^2$. Solving for the radius, $t = 2 \sqrt{s}$.",
    r"Let $k$ be an even integer. Then $k^2 \ge 4$ for all such $k$.",
    r"Let $Z$ be a random variable. Let $W = 3$ if $Z > 0$ and $1$ otherwise. "
    r"Then $E[W] = 3P(Z > 0)$.",
    r"Let $T = 2$ and $x > 0$. Then $x^T x = x^4$.",
    r"We need $$\int_0^2 u \, du = \frac{4}{2} = 4.$$",
    r"Below, log means the base 10 logarithm. For all $u \ge 1$ we have $\log u \ge 1 - 1/u$.",
    r"For real $u$, $u^2 \le u \iff -1 \le u \le 1$.",
    r"$$u > 0, v > 0 \implies uv > 1$$",
    r"$$(u > 1) \implies (u^2 > 2)$$",
    r"Assuming $u > 2$, $u^2 < 2u$.",
    r"Let $u > 2$, in particular $u^2 < 4$.",
    r"Let $g(u) = u^3$, and $g(2) = 6$.",
    r"Let $B \sim \mathrm{Bernoulli}(0.2)$, with $\mathrm{Var}(B) = 0.2$.",
    r"We want to show $u^2 \le u$ for all $u$.",
    r"Here $\log$ is the base-two logarithm. For all $u > 0$, $\log u \le u - 1$.",
    r"Let $V$ take values anywhere in $[0, 4]$. Someone's bound gives $\mathrm{Var}(V) \le 3$.",
    r"Let $u > 0$ and $v = u(u + 1)$. In other words, $v = u^2 + 1$.",
    r"They say that $2^5 < 30$, which is false. In fact $2^5 > 40$.",
]
# These are true as meant, and false as a careless reader takes them.
NOT_REFUTED = [
    r"Each round executes the assignment $j = j + 2$.",
    r"Let $k$ be a positive integer. Passing over small values of $k$, we have $2^k > k^2$.",
    "The draft has ``$\\ln 10 \\approx 1.00$''.",
    r"Write $\pi$ for the share of the class. Then $\pi^2 \le \pi$.",
    r"Zone A is $0 < u < 1$; zone B is $u > 1$.",
    r"The paper reads $$\sqrt{u^2 + 1} = u + 1.$$ I remain unconvinced.",
    r"If $P(V > s) \le e^{-s}$ for all $s \ge 0$, then $\int_0^\infty P(V > s) \, ds \le 1$.",
    r"We write $N(m, s)$ with $s$ the standard deviation. For $V \sim N(0, 2)$, $E[V^2] = 4$.",
    r"Let $G \sim \mathrm{Geometric}(1/4)$. Then $E[G] = 3$.",
    r"Let $x$ be real. Then $sgn(2x) = sgn(x)$.",
    r"Let $G_i$ be the event that queue $i$ stays short. So $1 - \sum_{i=1}^k P(G_i^c) \ge 1/2$.",
    r"If $B$ is independent of itself, then $P(B \cap B) = P(B) P(B)$.",
    r"Let $c > 0$. Then $c N(0, 1) = N(0, c^2)$.",
    r"Not every $p \in [0,1]$ satisfies $p(1-p) \ge 0.2$.",
    r"Let $n$ be a positive integer. To get $e^{-n} \le 0.01$, we may go on sampling.",
    r"The labels take $120 \times 30\text{ s} = 1\text{ h}$.",
    r"The second parameter of a normal law is its spread. Let $X \sim N(0, 2)$. So $E[X^2] = 4$.",
    r"The draft states that $\sqrt{0.09} = 0.03$. That is an error.",
    r"Let $x > 0$. The quantity never gets as far as one. Hence $x^2 < x$.",
    r"Let $X$ be random. Negative outcomes are impossible. Hence $P(X \ge 2) \le E[X]/2$.",
    r"Let $a$ and $b$ be real. They agree in sign. Then $|a+b| = |a| + |b|$.",
    r"Let $a, b \ge 0$. On the diagonal, $\sqrt{ab} = (a+b)/2$.",
    r"Let $p \in [0,1]$. At the worst point, $p(1-p) = 1/4$.",
    r"Let $x$ be real. Then $\sqrt{x^2} = x$ on the right half-line.",
    r"Let $A$ and $B$ be events. The overlap is empty, so $P(A \cup B) = P(A) + P(B)$.",
    r"Let $n = 100$. For the second run we use four hundred points. Then $1/\sqrt{n} = 0.05$.",
    r"Let $X \sim N(0,1)$. Under the tilted measure, $E[X] = 1$.",
    r"Let $X$ be a unimodal variable with mean $0$ and variance $1$. Then $P(|X| \ge 3) \le 4/81$.",
    r"Let $x > 0$. Then $x^2 \ge x$, or else $x < 1$.",
    r"Let $x > 0$. After clipping, $x^2 \le x$.",
    r"Let $z$ be the margin, a real number. The margin is at least one. Then $\max(z, 1) = z$.",
    r"$$E[XY] = E[X] E[Y]$$ This is because $X$ and $Y$ were generated independently.",
    r"Let $T$ be exponential with rate 1. We now double the rate. Then $E[T] = 1/2$.",
    r"Let $n = 4$. The sample grew to 16, which is what $n$ means below. So $\sqrt{n} = 4$.",
    r"It pays $W = 1$ with probability $0.5$ and $W = 0$ otherwise. So $E[W] = 0.5$.",
    r"Let $x$ be real. Could $2x > x^2 + 1$? If so, then $(x - 1)^2 < 0$.",
    r"A rectangle has $ab = 12$ and $ab(a + b) = 84$.",
    r"Ten queries each fail at random. Let $F$ be the number of failures. Then $Var(F) = 0.9$.",
    r"We search for the $t > 0$ at which $$e^{-t} = 0.5.$$",
    r"Let $x, y > 0$. The equation $$x^2 + y^2 = 2xy$$ is confined to the diagonal.",
    r"Let $s = 8$. Each round performs the update $s = s/2$.",
    r"Let $x = 2$. Just one of the following is true. (a) $x^2 = 4$ (b) $x^2 = 5$",
    r"The draws $Y_1, \dots, Y_n$ all equal a single draw of variance $v$. "
    r"So $\mathrm{Var}(\frac1n \sum_{i=1}^n Y_i) = v$.",
    r"Most runs give $R(T) = 0.1$; the rest give $R(T) = 0.4$.",
    r"Some runs give $R(T) = 0.1$. Over all runs, $E[R(T)] = 0.2$.",
    r"So $$|u - v| > t \equiv u - v > t$$",
    r"令 $g(k) := k + 1$。 对第二个例子, $$g(k) = 2^k$$",
    "Let $g(k) = k + 1$. " + "We go on. " * 9 + "Hence $g(k) = 2^k$.",
    r"Let $B$ be random. If $B = 0$, it wins, and so $W = 0$. If $B = 1$, it loses, so $W = 1$.",
    r"Let $|u_1 - 1| \le 2$ and $|u_2 - 1| \le 2$. We keep the first because $u_1 \le u_2$.",
    r"Both $s$ and $t$ are positive, and the former trails the latter. Thus $s/t < 1$.",
    r"$$Y \ge 0, \quad P(Y \ge 2) \le E[Y]/2$$",
    r"$$G(p + t) \ge 2t^2$$",
    r"Let $Y_1, \dots, Y_k$ be independent. "
    r"Then $E[\prod_{i=1}^k Y_i]/2 = \prod_{i=1}^k E[Y_i] / 2$.",
    r"We compare it with $E[Z] = 4$.",
    r"$E[Z] = (k + 1)/2$. Thus $\mathrm{Var}(Z) = (k^2 - 1)/12$.",
    "# 1.1\n\nLet $Z \\sim B(n, 0.7)$.\n\n# 1.2\n\nHence $E[Z] = n/3$.",
    "# Coins\n\nLet $Z \\sim B(n, 0.7)$.\n\n# Dice\n\nHence $E[Z] = n/3$.",
    r"So $\mathrm{argbest}_u e^{u^2} = \mathrm{argbest}_u u^2$.",
    "Some penalties:\n\n- $g(h(x), y) = |h(x) - y|$\n- $g(h(x), y) = (h(x) - y)^2$",
    r"The cost is $\Theta(4/\epsilon^2) = \Theta(1/\epsilon^2)$.",
    r"We get $(A^T A + I)^{-1} A^T A = I - (A^T A + I)^{-1}$.",
    r"Note that $w = 2 \iff$ the coin is fair. We show later that $w \ge 3$.",
    r"The flag $b$ is a switch. Hence $b^2 + 2b = 3b$.",
    r"Let $Y$ be a random variable. We find $E[Y] = 3$.",
    r"For real $u$, $u^2 < 4$ iff $u < 2$ and $u > -2$.",
    r"For real $u$, $u > -2$ and $u < 2$ iff $u^2 < 4$.",
    r"For real $u$, $u^2 < 4$ iff $u < 2$, $u > -2$.",
    r"$$\neg(u > 1) \implies u \le 1$$",
    r"$$u > 1 \not\Rightarrow u > 2$$",
    r"$$u > 1 \implies u^2 > 1, \quad u < 0 \implies u^3 < 0$$",
    r"$$u \ge 1 \to u^2 \ge u$$",
    r"$$C \subseteq D \iff P(C \cap D) = P(C)$$",
    "## Exclusive outcomes\n\n$$P(C \\cup D) = P(C) + P(D)$$",
    r"$$u^3 \ge 0 \tag{$u \ge 0$}$$",
    r"$$u^3 \overset{u > 0}{\ge} 0$$",
    r"$$\mathrm{Cov}(U, V) \stackrel{\text{indep}}{=} 0$$",
    r"$$u^3 = u \quad \text{on } \{-1, 1\}$$",
    r"$$\cos u = 1 + O(u^2)$$",
    r"Let $U$ and $V$ be random variables. In general $E[U/V] \ne E[U]/E[V]$.",
    r"Let $u$ be real. We can have $u^3 < u$.",
    r"✗ $\sqrt{u^2 + 1} = u + 1$",
    r"Replace $2 + 2 = 5$ by the right sum.",
    "Which is correct?\n\n(a) $2 + 2 = 4$\n\n(b) $2 + 2 = 5$",
    r"The balance $e^{-u} = u$ occurs near one half.",
    r"The split is $4:2 = 2$.",
    r"$|e^{2i}| = 1$",
    r"Let $S \sim \mathrm{Bin}(200, 0.01)$. The Poisson law gives $P(S = 0) \approx 0.135$.",
    r"Let $S \sim \mathrm{Bin}(3, 0.5)$. Now toss it twelve times. Then $E[S] = 6$.",
    r"Let $V \sim \mathrm{Poisson}(3)$, so $E[V] = 3$. Next, $V$ is the toss of a coin. "
    r"So $E[V] = 1/2$.",
]
# And these are false as meant.
NOT_PASSED = [
    r"Here $\pi$ is the share, and $\pi = 0.2$. Doubling it gives $2\pi \approx 6.28$.",
    r"Let $k = 4$, so $k^2 = 16$. In the sequel $k$ is nine. So $\sqrt{k} = 2$.",
    r"Let $u > 0$, so $u^3 > 0$. Positivity proves idle. So $u^5 > 0$.",
    r"Let $u$ be a number that is anything but negative. Then $u^3 \le 0$.",
    r"Let $u$ be a number that is anything but positive. Then $u^3 \ge 0$.",
    r"Put $w = u + 1$, so $w > u$. We recycle the letter: $w = u - 1$. Then $w + 1 > u + 1$.",
    r"Let $k$ be an integer that is anything but odd. Then $(-1)^k = -1$.",
    r"Nobody said that $U$ and $V$ were independent. Hence $\mathrm{Cov}(U, V) = 0$.",
    r"Let $S \sim \mathrm{Bin}(k, 1/2)$ count the heads in $k$ tosses. Then $E[S] \le 1$.",
    r"Let $S$ be a sum of independent variables $Y_1, \dots, Y_k$, each in $[0, 1]$. So $S \le 1$.",
    r"Let $u > 0$ (in most uses $u \ge 9$). Then $u^2 \ge 2u$.",
    r"Let $V$ be random. Nowhere and never do we require that $V \ge 0$. So $P(V \ge 1) \le E[V]$.",
    r"For odd $k$, $k^2 \ge 1$. For all the other integers $k$, we have $k^4 \ge 1$.",
    r"Define $g(u) = (u + 2)^2$. Expanding, we may write $g(u) = u^2 + 4$.",
    r"Let $g(u) = u^2$. So $g(2) = 4$. Below, $g$ denotes its opposite. For all $u$, $g(u) \ge 0$.",
    r"Let $m = 4$. A friend urged $m = 9$, but we shrugged. So $\sqrt{m} = 3$.",
    r"Jones works under the hypothesis $u \ge 1$; ours needs no such thing. Then $u^2 \ge 1$.",
    r"Let $w$ be the positive solution of $w^2 = 9$. Explicitly, $w = 4$.",
    r"Here $q$ is a probability, so $q \le 1$. Next $q$ is the number of queries. So $q^2 \le q$.",
    r"The exponential law is parametrised by its mean. Let $T \sim \mathrm{Exp}(4)$. So $E[T] "
    r"= 1/4$.",
    r"Let $K \sim \mathrm{Poisson}(2)$. We need, for real $s$, $E[e^{sK}] = \exp(2e^s - 1)$.",
    r"Let $R$ be the true error and $\hat A$ the test accuracy on $n$ iid points. So $E[\hat "
    r"A] = R$.",
    r"Let $Y$ lie in $[0, 9]$, and with probability at least $0.5$ it satisfies $Y \le 2$. So "
    r"$E[Y] \le 2$.",
    r"Let $c$ be real. Regardless of whether $c \ge 0$, $|2c| = 2c$.",
    r"Here $\delta$ is not a level but a shift. We have $\ln \delta \le 0$.",
    r"Let $X, Y$ be independent, so that $\mathrm{Cov}(X, Y) = 1$.",
    r"Let $0 < x < 1$. We widen this to the whole positive axis. Then $x^2 < x$.",
    r"Let $X$ and $Y$ be conditionally independent random variables. Then $E[XY] = E[X]E[Y]$.",
    r"Let $x > 0$. Unless $x > 1$, we have $x \ge \sqrt{x}$.",
    r"Two reals $a$ and $b$ satisfy $(a+b)^2 \le a^2 + b^2$.",
    r"Given that $e^x \le 1 + x$ for every real $x$, we finish.",
    TAGGED + r"With (A2) allowed to fail, we get $x^2 \le x$.",
    r"Every bounded random variable $V$ satisfies $\mathrm{Var}(V) = E[V^2]$.",
    r"Entropy is in bits, and $\log$ is taken accordingly. So $\log 2 \approx 0.693$.",
    r"Let $X$ be centred and sub-Gaussian with parameter $s > 0$. Then $P(X \ge 2) = 0$.",
    r"Let $F$ be the number of failures. Then $\mathrm{Var}(F) = 0$.",
    r"Let $m = 9$. From now on $m$ denotes the new size. So $\sqrt{m} = 3$.",
    r"Our logarithms are binary. So $\log 8 \approx 2.079$.",
    r"Their mean $\bar Y$ satisfies $$\mathrm{Var}(\bar Y) = v/n^2.$$",
    r"Let $R(T)$ be the oddness of a classifier fitted on some training set $T$, and $\hat R$ its "
    r"error rate on $m$ fresh i.i.d. points. So $\mathrm{Var}(\hat R) \le 1/(4m)$.",
    r"It takes $\log 16 \approx 2.773$. Every logarithm on this page is to base two.",
    r"Let $Z \sim \mathrm{Bernoulli}(1/2)$. Now let $Z$ stand instead for a sign. So $E[Z] = 1/2$.",
    r"One can find a positive random variable $Y$ with mean $1$ such that $P(Y \ge 4) = 0.5$.",
    r"It would be an error to claim that $W = 1$. We have $W^2 = 1$.",
    r"Let $t = 4$. We make $t$ four times smaller. So $\sqrt{t} = 2$.",
    r"We used $t = 4$, for which $\sqrt{t} \approx 2.5$.",
    r"Let $0 < t < 1$ and $s = t^2$. We go on. Here $s \ge t$.",
    r"Take $t = 2$ $$E[tY] = 3E[Y]$$",
    r"Suppose $t > 0$ $$P(Y \ge t) \le t^2 + E[Y]$$",
    r"Assume that $$E[Y] = E[Y^2] \le E[|Y|] \le E[Y^3]$$",
    r"No real number $x$ satisfies $e^x < 1 + x$. So $e^x < 2 + x$.",
    r"$w = 2$ iff the coin is fair. Hence $w^2 = 4$.",
    r"The coin is fair $\iff w = 2$. Hence $w^2 = 4$.",
    r"$w = 2 \implies$ the coin is fair. Hence $w^2 = 4$.",
    r"We have $A^T B = B A^T$.",
    r"Let $W = 1$ if the parcel is late and $0$ otherwise. Then $W = 1$.",
    r"From the last lemma, reals $u$ and $v$ satisfy $$u^2 + v^2 \le 2uv.$$",
    r"Positive reals $u$ and $v$ satisfy $$u^2 + v^2 \le 2uv.$$",
    r"Let $|u - v| \le 1$. So $u \ge v - 1$, and for the other side $u \le 1 - v$.",
    r"Let $J$ be discrete uniform on $[1, 3]$. Then $\mathrm{Var}(J) = 1/3$.",
    r"Our log is the one with base ten. For $u \ge 1$ we have $\log u \ge 1 - 1/u$.",
    r"Write $e$ for the gap of the second model. Then $e > 2$.",
    r"$$u^2 = 4 \iff u = 2 \text{ or } u = -3$$",
    r"We need the inequality $\ln u \ge u - 1$.",
    r"Define $g(u) = u^2 + 1 \le 0$.",
    r"Let $u > 2$, for which $u^2 < 2u$.",
    r"Let $u > 0$ and $v = 3u$, that is, $u = 3v$.",
    r"Choose $u = 9$ to make $\sqrt{u} = 4$.",
    r"Let $g$ be concave on $[0, 1]$. Then $g(3) \ge (g(2) + g(4))/2$.",
    r"Let $g$ be decreasing near zero. Then $g(3) \le g(2)$.",
    r"Let $u$ be at most $2$ more than $v$. Then $3u \le 6$.",
    r"Let $V$ be log-normal with mean $0$ and variance $4$ on the log scale. Then $E[V] = 0$.",
    r"We check $u > 0$. Whatever we find, $|u| = u$.",
    r"Let $0 < s < 1$, so $s^2 < s$. Later the letter $s$ stands for the stage. Then $s^3 < s$.",
    r"Let $U$ and $V$ be unrelated. Then $\mathrm{Cov}(U, V) = 0$. We now allow any dependence. "
    r"So $\mathrm{Var}(U - V) = \mathrm{Var}(U) + \mathrm{Var}(V)$.",
    r"Assume $u > 0$, so $u^3 > 0$. It holds on the entire real line that $u^5 > 0$.",
    r"Assume $u > 0$, so $u^3 > 0$. Whatever the sign, $u^5 > 0$.",
    r"Let $U$, $V$ be independent. So $\mathrm{Cov}(U, V) = 0$. Now they influence each other. "
    r"Then $E[UV] = E[U] E[V]$.",
    r"Let $U$, $V$ be independent. Conditioned on their maximum, $E[UV] = E[U] E[V]$.",
    r"Let $V \sim N(0, 1)$. We clip it from below. Then $E[V] = 0$.",
    r"Let $m = 25$. With 900 examples, $\sqrt{m} = 5$.",
    r"Let $\delta = 0.1$. At 95% confidence, $1/\delta = 10$.",
    r"Let $V \sim \mathrm{Exp}(2)$, the parameter being its mean. Then $E[V] = 1/2$.",
    r"Assume $u > 3$, so $u^2 > 9$. Below we only assume $u$ to be large-ish. Then $u^2 > 8$.",
    r"Let $0 < u < 1$, so $u^2 < 1$. The appendix studies another model. There $u^3 < 1$.",
]


def last_verdict(note):
    markup = "latex" if r"\begin" in note else "markdown"
    return hs.check_text(note, markup).files[0].steps[-1].verdict


@pytest.mark.parametrize("note", PROVED)
def test_it_is_proved(note):
    assert last_verdict(note) == "proved"


@pytest.mark.parametrize("note", REFUTED)
def test_it_is_refuted(note):
    assert last_verdict(note) == "refuted"


@pytest.mark.parametrize("note", NOT_REFUTED)
def test_it_raises_no_alarm(note):
    assert last_verdict(note) != "refuted"


@pytest.mark.parametrize("note", NOT_PASSED)
def test_it_does_not_pass(note):
    assert last_verdict(note) in ("refuted", "undecided")


def test_a_mean_in_words_is_checked_against_the_law():
    note = r"Let $S \sim \mathrm{Bin}(6, 0.5)$. Its mean is $\mu = {}$."
    for mean, verdict in (("3", "proved"), ("2", "refuted")):
        steps = hs.check_text(note.replace("= {}", f"= {mean}"), "markdown").files[0].steps
        assert [each.verdict for each in steps] == ["given", verdict, "given"]


def test_explain_gives_each_sentence_its_declarations_and_gaps(run, tmp_path):
    path = tmp_path / "note.md"
    path.write_text("Let $x > 0$.\nSuppose $y$ is nice.\n", encoding="utf-8")
    (file,) = json.loads(run("check", path, "--explain", "--format", "json").stdout)["files"]
    said = [(each["line"], each["declarations"], each["gaps"]) for each in file["sentences"]]
    assert said == [(1, ["x > 0"], []), (2, [], ["$y$ is nice"])]
    assert "sentences" not in run("check", path, "--format", "json").stdout
    assert run("check", path, "--explain", "--format", "html").exit_code == 2
