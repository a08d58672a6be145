<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-faultline">
    <comment>Faultline investigation</comment>
    <comment xml:lang="de">Faultline-Untersuchung</comment>
    <comment xml:lang="zh_CN">Faultline 调查</comment>
    <glob pattern="*.faultline"/>
    <glob pattern="*.homework"/>
    <magic priority="60">
      <match type="string" offset="0" value="\211Faultline\r\n"/>
    </magic>
  </mime-type>
</mime-info>
