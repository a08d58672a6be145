#pragma once

#include "collect/SuitePass.h"

namespace faultline {

inline const QString jvmFiles = R"(\.(?:java|kt|groovy|scala)$)";

/// JaCoCo, and our listener compiled with the project's JDK. Both are kept in the cache.
class JavaTools {
public:
    /// Has the project's build tool download JaCoCo's jars into a folder, using its own mirrors and proxies.
    using Fetch = std::function<Launch(const QString& helpers, const QString& version, const QString& folder)>;

    JavaTools(Run& run, const Fetch& fetch);

    const QString& helpers() const { return m_helpers; }
    /// For the listener's own class loader.
    QString toolPath() const;
    /// What a test JVM needs on its command line.
    QStringList agentArguments(const TestJob& job) const;
    /// What the build tool must hand on to that JVM.
    QMap<QString, QString> environment() const;
    /// Leaves LCOV in the job's folder.
    void convert(const QString& jobFolder) const;

private:
    QString jdkProgram(const QString& name) const;
    void download(const Fetch& fetch);
    void compile();
    void prepareDebugger();
    void findClasses();

    Run& m_run;
    QString m_helpers;
    QString m_jars;
    QString m_built;
    /// The script that starts the recording of values; empty if none is wanted.
    QString m_debugger;
    QStringList m_includes;
    QStringList m_sourceNames;
};

} // namespace faultline
