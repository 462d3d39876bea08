fn change(pieces: &mut [u8; 1]) {
    pieces[0] = 9;
}

fn change_then_rebind(pieces: &mut [u8; 1]) {
    let mut saved = *pieces;
    let mut pieces = pieces;
    pieces[0] = 9;
    pieces = &mut saved; // moves the local name only, and the compiler warns
}

fn change_then_write_back(pieces: &mut [u8; 1]) {
    let saved = *pieces;
    pieces[0] = 9;
    *pieces = saved;
}

fn main() {
    let [mut a, b, mut c, mut d] = [[0]; 4];
    change(&mut a);
    change(&mut b.clone());
    change_then_rebind(&mut c);
    change_then_write_back(&mut d);
    println!("alias {}, copy {}, rebind {}, write back {}", a[0], b[0], c[0], d[0]);
}
