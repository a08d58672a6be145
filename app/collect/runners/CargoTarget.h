#pragma once

#include "platform/Process.h"

namespace faultline {

/// One thing that `cargo test` starts.
struct CargoTarget {
    enum Kind {
        /// A program with Rust's usual test harness.
        Harness,
        /// Rustdoc, for the examples in the documentation.
        Documentation,
        /// A program without that harness, which counts as one test.
        Whole,
    };

    /// "shop" for a package's library; else "shop::till", "shop::bin::kiosk" or "shop::doc".
    QString name;
    Kind kind = Harness;
    /// As Cargo starts it, apart from the harness's arguments.
    Launch launch;
    /// The user's arguments for the harness: those that pick tests, and the others.
    QStringList filters;
    QStringList options;

    /// `words` are the program and all its arguments.
    void takeCommand(QStringList words);

    /// The launch for the tests that the user's command picks.
    Launch forAll(const QStringList& moreOptions = {}) const { return with(filters + options + moreOptions); }
    /// For `tests`, one at a time if `isSerial`. `listed` has the names of the others too.
    Launch forSome(const QStringList& tests, const QStringList& listed, bool isSerial) const;

private:
    Launch with(const QStringList& arguments) const;
};

/// Removes the options that match, and gives their values. A value is the next word, or follows "=".
QStringList takeValues(QStringList& words, const QString& pattern);

} // namespace faultline
