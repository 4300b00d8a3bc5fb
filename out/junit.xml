<?xml version="1.0" encoding="utf-8"?>
<testsuites tests="2" failures="2" errors="0" time="0.260">
  <testsuite name="grad-harness" tests="2" failures="2" errors="0" time="0.260" skipped="0" timestamp="2026-12-31T04:04:07+00:00">
    <properties>
      <property name="subject" value="kernel" />
      <property name="reference" value="the reference" />
      <property name="level" value="quick" />
      <property name="seed" value="0" />
      <property name="strict" value="false" />
      <property name="complete" value="true" />
      <property name="cases" value="2" />
      <property name="pass" value="0" />
      <property name="imprecise" value="0" />
      <property name="convention" value="0" />
      <property name="unsupported" value="0" />
      <property name="known" value="0" />
      <property name="fail" value="2" />
    </properties>
    <testcase classname="check.kernel" name="kernel[example-float32]" time="0.006">
      <failure message="1 of 1 case fails">1 of 1 case fails

kernel(x=float32[4x8])
  forward, output: got -2.2519 at [0, 0], expected -2.25168
    diagnosis:     32 of 32 elements are wrong; each is 1.0001 times the right value</failure>
      <system-out>cases=1 fail=1</system-out>
    </testcase>
    <testcase classname="check.kernel" name="kernel[sizes-float32]" time="0.104">
      <failure message="1 of 1 case fails">1 of 1 case fails

kernel(x=float32[2x128])
  forward, output: got -3.38 at [0, 4], expected -2.253
    diagnosis:     256 of 256 elements are wrong; each is 1.5 times the right value</failure>
      <system-out>cases=1 fail=1</system-out>
    </testcase>
  </testsuite>
</testsuites>
