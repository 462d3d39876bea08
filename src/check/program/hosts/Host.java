import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Loads each job's classes afresh, so that Java starts only once and no static field survives. */
public class Host {
    static final int FAILED = 1 << 8;
    static volatile int status;

    public static void main(String[] args) throws Exception {
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        replies.println("ready");
        for (String job; (job = jobs.readLine()) != null; ) {
            run(new File(args[0]), job.split("\t"));
            replies.println(status);
        }
    }

    static void run(File files, String[] job) throws Exception {
        URL[] folder = {new File(job[0]).getCanonicalFile().toURI().toURL()};
        try (InputStream in = new BufferedInputStream(new FileInputStream(new File(files, "in")));
                PrintStream out = output(new File(files, "out"));
                PrintStream err = output(new File(files, "err"));
                URLClassLoader loader = new URLClassLoader(folder, Host.class.getClassLoader().getParent())) {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
            status = 0;
            new Thread(() -> callMain(loader, job[2], Arrays.copyOfRange(job, 3, job.length))).start();
            // Some programs search in a thread of their own, for a deeper stack.
            for (Thread other; (other = anotherThread()) != null; ) other.join();
        }
    }

    static PrintStream output(File file) throws Exception {
        return new PrintStream(new FileOutputStream(file, true), false, "UTF-8");
    }

    static void callMain(ClassLoader loader, String name, String[] args) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) args);
        } catch (Throwable error) {
            status = FAILED;
        }
    }

    static Thread anotherThread() {
        Thread[] all = new Thread[Thread.activeCount() + 8];
        for (Thread one : Arrays.copyOf(all, Thread.enumerate(all))) {
            if (one != Thread.currentThread() && !one.isDaemon()) return one;
        }
        return null;
    }
}
