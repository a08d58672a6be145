package faultline;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Runs one trial after another without the build tool: it compiles the changed files, and has JUnit run the tests in a
 * new class loader. The libraries stay loaded. docs/extending.md describes the folders.
 */
public final class TrialRunner {
    private static final String PLATFORM = "org.junit.platform.";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final List<String> built;

    /** The arguments are the folder of the trials, and that of the JvmDescription. */
    public static void main(String[] arguments) throws Exception {
        TrialRunner runner = new TrialRunner(Paths.get(arguments[1]));
        for (int number = 0; Files.exists(Paths.get(arguments[0], "" + number)); number++) {
            Path job = Paths.get(arguments[0], "" + number);
            if (Files.exists(job.resolve("done")))
                continue;
            Files.write(job.resolve("problem"), runner.run(job).getBytes(StandardCharsets.UTF_8));
            Files.write(job.resolve("done"), new byte[0]);
        }
        Runtime.getRuntime().halt(0);
    }

    private TrialRunner(Path description) throws IOException {
        built = Files.readAllLines(description.resolve("built"));
        Properties properties = new Properties();
        try (InputStream stored = Files.newInputStream(description.resolve("properties"))) {
            properties.load(stored);
        }
        properties.forEach(System.getProperties()::putIfAbsent);
        ClassLoader.getSystemClassLoader().setDefaultAssertionStatus(true);
    }

    /** Gives the compiler's complaint, or nothing. */
    private String run(Path job) throws Exception {
        Listener.startOver(new Recorder(job.toFile()));
        Path classes = Files.createDirectories(job.resolve("classes"));
        List<String> changes = Files.readAllLines(job.resolve("changes"));
        List<File> sources = new ArrayList<>();
        for (int index = 1; index < changes.size(); index += 2)
            sources.add(new File(changes.get(index)));
        String classPath =
            String.join(File.pathSeparator, built) + File.pathSeparator + System.getProperty("java.class.path");
        StringWriter complaint = new StringWriter();
        List<String> options = Arrays.asList(
            "-d", classes.toString(), "-cp", classPath, "-sourcepath", "", "-g", "-parameters", "-nowarn");
        if (!sources.isEmpty()
            && !compiler.getTask(complaint, files, null, options, null, files.getJavaFileObjectsFromFiles(sources))
                    .call())
            return complaint.toString();

        List<URL> urls = new ArrayList<>(Arrays.asList(classes.toUri().toURL()));
        for (String entry : built)
            urls.add(Paths.get(entry).toUri().toURL());
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]))) {
            loader.setDefaultAssertionStatus(true);
            Thread.currentThread().setContextClassLoader(loader);
            runTests(classesOf(Files.readAllLines(job.resolve("only")), loader), loader);
        }
        return "";
    }

    /** A test's full name starts with its class. */
    private static Set<Class<?>> classesOf(List<String> tests, ClassLoader loader) {
        Set<Class<?>> classes = new LinkedHashSet<>();
        for (String test : tests) {
            String method = test.split("[(\\[ ]", 2)[0];
            try {
                classes.add(Class.forName(method.substring(0, Math.max(0, method.lastIndexOf('.'))), false, loader));
            } catch (ClassNotFoundException inAnotherModule) {
                // Faultline sees that it has no outcome.
            }
        }
        return classes;
    }

    private static void runTests(Set<Class<?>> classes, ClassLoader loader) throws ReflectiveOperationException {
        if (loader.getResource("org/junit/platform/launcher/Launcher.class") == null) {
            Object core = loader.loadClass("org.junit.runner.JUnitCore").getConstructor().newInstance();
            core.getClass().getMethod("run", Class[].class).invoke(core, (Object) classes.toArray(new Class<?>[ 0 ]));
            return;
        }
        List<Object> selectors = new ArrayList<>();
        for (Class<?> type : classes)
            selectors.add(loader.loadClass(PLATFORM + "engine.discovery.DiscoverySelectors")
                              .getMethod("selectClass", Class.class)
                              .invoke(null, type));
        Class<?> builder = loader.loadClass(PLATFORM + "launcher.core.LauncherDiscoveryRequestBuilder");
        Object request =
            builder.getMethod("selectors", List.class).invoke(builder.getMethod("request").invoke(null), selectors);
        Object listeners = Array.newInstance(loader.loadClass(PLATFORM + "launcher.TestExecutionListener"), 0);
        loader.loadClass(PLATFORM + "launcher.Launcher")
            .getMethod(
                "execute", loader.loadClass(PLATFORM + "launcher.LauncherDiscoveryRequest"), listeners.getClass())
            .invoke(loader.loadClass(PLATFORM + "launcher.core.LauncherFactory").getMethod("create").invoke(null),
                builder.getMethod("build").invoke(request), listeners);
    }
}
