;; Each export reads the first 8 bytes of the memory as floats, and writes to the next 8.
(module
  (memory (export "memory") 1)
  (data (i32.const 16) "(f64.add \"f32\")")
  (func $either (param f64 f64 i32) (result f64)
    (select (local.get 0) (local.get 1) (local.get 2)))
  (func (export "move_f64") (param $really i32)
    (f64.store (i32.const 8) (call $either (f64.load (i32.const 0)) (f64.const 1.5) (local.get $really))))
  (func (export "move_f32") (param $really i32) (local $low f32)
    (local.set $low (f32.load (i32.const 0)))
    (f32.store (i32.const 12) (select (f32.load (i32.const 4)) (f32.const -inf) (local.get $really)))
    (f32.store (i32.const 8) (local.get $low)))
  (func (export "reinterpret") (param $really i32)
    (i64.store (i32.const 8) (i64.reinterpret_f64
      (call $either (f64.reinterpret_i64 (i64.load (i32.const 0))) (f64.const 0) (local.get $really)))))
  (func (export "compute") (local $x f64)
    (local.set $x (f64.load (i32.const 0)))
    (f64.store (i32.const 8) (f64.sub
      (f64.promote_f32 (f32.div (f32.demote_f64 (f64.sqrt (local.get $x))) (f32.const 4)))
      (f64.convert_i32_u (f64.lt (f64.const 2) (local.get $x)))))))
