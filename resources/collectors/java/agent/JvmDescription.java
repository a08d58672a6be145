package faultline;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes down how the build tool has started this JVM, so that a TrialRunner can be started in the same way. */
final class JvmDescription {
    static void write(Path folder, Path project) throws IOException, URISyntaxException {
        // Of several JVMs, the first to run a test is described.
        if (!folder.toFile().mkdir())
            return;
        List<String> libraries = new ArrayList<>();
        List<String> built = new ArrayList<>();
        for (String entry : classPath()) {
            Path path = Paths.get(entry).toAbsolutePath();
            if (!path.startsWith(project) && Files.isRegularFile(path))
                libraries.add(path.toString());
            else if (Files.exists(path))
                built.add(copy(path, folder.resolve(built.size() + "-" + path.getFileName())).toString());
        }
        Files.write(folder.resolve("libraries"), libraries);
        Files.write(folder.resolve("built"), built);
        try (OutputStream properties = Files.newOutputStream(folder.resolve("properties"))) {
            System.getProperties().store(properties, null);
        }
        List<String> launch = new ArrayList<>(
            Arrays.asList(System.getProperty("user.dir"), System.getProperty("java.home") + "/bin/java"));
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (option.matches(
                    "-ea|-X.*|-D(?!jdk\\.module|org\\.gradle|java\\.(io\\.tmpdir|security\\.manager)).*|--add-(opens|exports)=(java|jdk)\\..*|--enable-preview"))
                launch.add(option);
        }
        Files.write(folder.resolve("launch"), launch);
    }

    /** Surefire leaves JUnit's launcher out of the property, so the loader is asked for its jars too. */
    private static Set<String> classPath() throws IOException, URISyntaxException {
        Set<String> entries = new LinkedHashSet<>();
        for (String property : Arrays.asList("java.class.path", "jdk.module.path"))
            entries.addAll(Arrays.asList(System.getProperty(property, "").split(File.pathSeparator)));
        for (URL manifest :
            Collections.list(Thread.currentThread().getContextClassLoader().getResources("META-INF/MANIFEST.MF"))) {
            if (manifest.getProtocol().equals("jar")
                && manifest.getPath().matches(".*/(junit-|opentest4j)[^/]*\\.jar!.*"))
                entries.add(new File(((JarURLConnection) manifest.openConnection()).getJarFileURL().toURI()).getPath());
        }
        entries.remove("");
        return entries;
    }

    /** The sandbox forgets what a build has written. */
    private static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.collect(Collectors.toList()))
                Files.copy(path, to.resolve(from.relativize(path)));
        }
        return to;
    }
}
