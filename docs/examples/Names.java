public class Names {
    static void change(int[] pieces) {
        pieces[0] = 9;
    }

    static void changeThenRebind(int[] pieces) {
        int[] saved = pieces.clone();
        pieces[0] = 9;
        pieces = saved; // moves the local name only
    }

    static void changeThenWriteBack(int[] pieces) {
        int[] saved = pieces.clone();
        pieces[0] = 9;
        System.arraycopy(saved, 0, pieces, 0, saved.length);
    }

    public static void main(String[] args) {
        int[] a = {0}, b = {0}, c = {0}, d = {0};
        change(a);
        change(b.clone());
        changeThenRebind(c);
        changeThenWriteBack(d);
        System.out.printf("alias %d, copy %d, rebind %d, write back %d%n", a[0], b[0], c[0], d[0]);
    }
}
