package faultline;

import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;

/** Starts the listener in a test JVM. JaCoCo's agent must come before it on the command line. */
public final class Agent {
    public static void premain(String jobFolder, Instrumentation instrumentation) throws Exception {
        Recorder recorder = new Recorder(new File(jobFolder));
        Listener.recorder = recorder;
        Runtime.getRuntime().addShutdownHook(new Thread(recorder::stop));
        // Tests that run side by side would share their counters.
        if (recorder.measures())
            System.setProperty("junit.jupiter.execution.parallel.enabled", "false");

        // The weaver has its own class loader, so that its ASM never meets the project's.
        String[] paths = recorder.setting("tools").split(File.pathSeparator);
        URL[] urls = new URL[paths.length];
        for (int index = 0; index < paths.length; index++)
            urls[index] = new File(paths[index]).toURI().toURL();
        Class<?> weaver = new URLClassLoader(urls, null).loadClass("faultline.Weaver");
        instrumentation.addTransformer((ClassFileTransformer) weaver.getConstructor().newInstance());
    }
}
