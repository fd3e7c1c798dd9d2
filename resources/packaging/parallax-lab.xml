<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parallax-lab">
    <comment>Parallax Lab file</comment>
    <comment xml:lang="pt_BR">Arquivo do Parallax Lab</comment>
    <comment xml:lang="ko">Parallax Lab 파일</comment>
    <sub-class-of type="application/json"/>
    <icon name="parallax-lab"/>
    <glob pattern="*.parallax"/>
  </mime-type>
</mime-info>
