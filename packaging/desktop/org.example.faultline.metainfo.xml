<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.faultline</id>
  <name>Faultline</name>
  <summary>Find the bug behind failing tests</summary>
  <summary xml:lang="de">Den Fehler hinter fehlschlagenden Tests finden</summary>
  <summary xml:lang="zh_CN">找出导致测试失败的缺陷</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Faultline runs a project's tests, or reads their reports, and ranks the suspect methods and lines beside the
      source, with reasons that you can check.
    </p>
    <p>
      It works offline on Java, Python, C, C++, Go, Rust, JavaScript and TypeScript. It can also ask a language model, and it
      learns from the bugs that your team solves.
    </p>
  </description>
  <url type="homepage">https://example.org/faultline</url>
  <launchable type="desktop-id">org.example.faultline.desktop</launchable>
  <provides>
    <binary>faultline</binary>
    <binary>faultline-cli</binary>
    <mediatype>application/x-faultline</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
