<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-decant-analysis">
    <comment>Decant analysis</comment>
    <comment xml:lang="zh_CN">Decant 分析</comment>
    <icon name="decant"/>
    <glob pattern="*.decant"/>
  </mime-type>
  <mime-type type="application/x-decant-model">
    <comment>Decant background model</comment>
    <comment xml:lang="zh_CN">Decant 背景模型</comment>
    <icon name="decant"/>
    <glob pattern="*.decant-model"/>
  </mime-type>
</mime-info>
