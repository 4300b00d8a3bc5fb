<?xml version="1.0" encoding="utf-8"?>
<testsuites tests="6" failures="6" errors="0" time="0.800">
  <testsuite name="grad-harness" tests="6" failures="6" errors="0" time="0.800" skipped="0" timestamp="2026-12-29T23:06:31+00:00">
    <properties>
      <property name="subject" value="adapter.py" />
      <property name="reference" value="torch" />
      <property name="level" value="quick" />
      <property name="seed" value="0" />
      <property name="strict" value="false" />
      <property name="complete" value="true" />
      <property name="cases" value="54" />
      <property name="pass" value="0" />
      <property name="imprecise" value="0" />
      <property name="convention" value="3" />
      <property name="unsupported" value="1" />
      <property name="known" value="0" />
      <property name="fail" value="50" />
    </properties>
    <testcase classname="unary.neg" name="neg[pairs-float32]" time="0.149">
      <properties>
        <property name="cases" value="9" />
        <property name="fail" value="9" />
      </properties>
      <failure message="9 of 9 cases fail">9 of 9 cases fail

neg(x[67])
  triggers: values=halves:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-2.5
    got:           5
    expected:      2.5
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [4], at x=1.5, cotangent=-0.705537558
    got:           1.41107512
    expected:      0.705537558
    bound:         6.73e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-aa20644e40

neg(x[67])
  triggers: values=all_zero:x
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [5], at x=0, cotangent=0.562201798
    got:           -1.1244036
    expected:      -0.562201798
    bound:         5.36e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-adeda857f3

neg(x[67])
  triggers: values=ties:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=2
    got:           -4
    expected:      -2
    bound:         0
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [0], at x=2, cotangent=0.776779175
    got:           -1.55355835
    expected:      -0.776779175
    bound:         7.41e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-31310cee83

... and 6 more failing cases</failure>
    </testcase>
    <testcase classname="unary.neg" name="neg[second_order-float32]" time="0.023">
      <properties>
        <property name="cases" value="1" />
        <property name="fail" value="1" />
      </properties>
      <failure message="1 of 1 case fails">1 of 1 case fails

neg(x[67])
  triggers: use=second_order
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [1], at x=-1.83279908, cotangent=1.3217814
    got:           -2.64356279
    expected:      -1.3217814
    bound:         1.26e-06
    diagnosis:     the gradient is 2 times the right one
  second order, gradient of cotangent: 67 of 67 elements are wrong
    worst element: [2], at x=-0.0521988273, cotangent=-1.11683702, cotangent=3.41874456
    got:           -6.83748913
    expected:      -3.41874456
    bound:         3.28e-06
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-9c276cdc1a</failure>
    </testcase>
    <testcase classname="unary.neg" name="neg[shapes-float32]" time="0.040">
      <properties>
        <property name="cases" value="2" />
        <property name="fail" value="2" />
      </properties>
      <failure message="2 of 2 cases fail">2 of 2 cases fail

neg(x[67])
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-0.0268016718
    got:           0.0536033437
    expected:      0.0268016718
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [1], at x=-1.53907573, cotangent=-0.643920004
    got:           1.28784001
    expected:      0.643920004
    bound:         6.14e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-ffcfd725b3

neg(x[1025])
  triggers: values=ordinary:x
  forward, output: 1025 of 1025 elements are wrong
    worst element: [0], at x=0.998121142
    got:           -1.99624228
    expected:      -0.998121142
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 1025 of 1025 elements are wrong
    worst element: [0], at x=0.998121142, cotangent=0.951523542
    got:           -1.90304708
    expected:      -0.951523542
    bound:         9.07e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-8376578e2f</failure>
    </testcase>
    <testcase classname="unary.neg" name="neg[special-float32]" time="0.277">
      <properties>
        <property name="cases" value="9" />
        <property name="fail" value="6" />
        <property name="convention" value="3" />
      </properties>
      <failure message="6 of 9 cases fail">6 of 9 cases fail

neg(x[67])
  triggers: values=specials:x
  forward, output: 28 of 67 elements are wrong
    worst element: [0], at x=-1
    got:           2
    expected:      1
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 43 of 67 elements are wrong
    worst element: [8], at x=0, cotangent=-0.746132672
    got:           1.49226534
    expected:      0.746132672
    bound:         7.12e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-85d9ccb693

neg(x[67])
  triggers: values=nan_first:x
  forward, output: 66 of 67 elements are wrong
    worst element: [1], at x=1.56169963
    got:           -3.12339926
    expected:      -1.56169963
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 66 of 67 elements are wrong
    worst element: [4], at x=-2.57659292, cotangent=0.772087753
    got:           -1.54417551
    expected:      -0.772087753
    bound:         7.36e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-87f53b4783

neg(x[67])
  triggers: values=nan_last:x
  forward, output: 66 of 67 elements are wrong
    worst element: [0], at x=1.16180158
    got:           -2.32360315
    expected:      -1.16180158
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 66 of 67 elements are wrong
    worst element: [1], at x=-0.386202931, cotangent=-0.732842922
    got:           1.46568584
    expected:      0.732842922
    bound:         6.99e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-8e8c87a58a

... and 3 more failing cases</failure>
    </testcase>
    <testcase classname="unary.neg" name="neg[usage-float32]" time="0.106">
      <properties>
        <property name="cases" value="15" />
        <property name="fail" value="14" />
        <property name="unsupported" value="1" />
      </properties>
      <failure message="14 of 15 cases fail">14 of 15 cases fail

neg(x[67])
  triggers: layout=stepped:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-1.77257013
    got:           3.54514027
    expected:      1.77257013
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 134 elements are wrong
    worst element: [10], at x=0.579408884
    got:           -2.87761402
    expected:      -1.43880701
    bound:         1.37e-06
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-b228077775

neg(x[67])
  triggers: layout=offset:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-0.229915395
    got:           0.459830791
    expected:      0.229915395
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 70 elements are wrong
    worst element: [4], at x=0.619249225
    got:           1.7839458
    expected:      0.891972899
    bound:         8.51e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-6268fd5a24

neg(x[67])
  triggers: layout=expanded:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-0.485849917
    got:           0.971699834
    expected:      0.485849917
    bound:         0
  backward, gradient of x: 1 of 1 elements are wrong
    worst element: [0], at x=-0.485849917
    got:           42.4485817
    expected:      21.2242905
    bound:         0.000166
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-d7077c6219

... and 11 more failing cases</failure>
    </testcase>
    <testcase classname="unary.neg" name="neg[values-float32]" time="0.151">
      <properties>
        <property name="cases" value="18" />
        <property name="fail" value="18" />
      </properties>
      <failure message="18 of 18 cases fail">18 of 18 cases fail

neg(x[67])
  triggers: values=singular:x
  forward, output: 58 of 67 elements are wrong
    worst element: [1], at x=1
    got:           -2
    expected:      -1
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [1], at x=1, cotangent=-1.2389437
    got:           2.47788739
    expected:      1.2389437
    bound:         1.18e-06
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-9ffcfa0bd4

neg(x[67])
  triggers: values=beside_points:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=0.499999821
    got:           -0.999999642
    expected:      -0.499999821
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [3], at x=0.499998808, cotangent=0.913509369
    got:           -1.82701874
    expected:      -0.913509369
    bound:         8.71e-07
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-b4e2ce655d

neg(x[67])
  triggers: values=halves:x
  forward, output: 67 of 67 elements are wrong
    worst element: [0], at x=-3.5
    got:           7
    expected:      3.5
    bound:         0
    diagnosis:     the result is 2 times the right one
  backward, gradient of x: 67 of 67 elements are wrong
    worst element: [6], at x=2.5, cotangent=1.56430471
    got:           -3.12860942
    expected:      -1.56430471
    bound:         1.49e-06
    diagnosis:     the gradient is 2 times the right one
  rerun: harness run --subject adapter.py --level quick --out reports/case --case neg-float32-39daae1ac5

... and 15 more failing cases</failure>
    </testcase>
  </testsuite>
</testsuites>
