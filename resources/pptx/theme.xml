<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Parallax Lab">
  <a:themeElements>
    <a:clrScheme name="Parallax Lab">
      <a:dk1><a:srgbClr val="1A2130"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="5D677E"/></a:dk2>
      <a:lt2><a:srgbClr val="D3D8E2"/></a:lt2>
      <a:accent1><a:srgbClr val="C05000"/></a:accent1>
      <a:accent2><a:srgbClr val="0B62A8"/></a:accent2>
      <a:accent3><a:srgbClr val="007A5A"/></a:accent3>
      <a:accent4><a:srgbClr val="8A3596"/></a:accent4>
      <a:accent5><a:srgbClr val="7D6000"/></a:accent5>
      <a:accent6><a:srgbClr val="FFC933"/></a:accent6>
      <a:hlink><a:srgbClr val="0B62A8"/></a:hlink>
      <a:folHlink><a:srgbClr val="8A3596"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Parallax Lab">
      <a:majorFont><a:latin typeface="Noto Sans"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Noto Sans"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Plain">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="19050"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="28575"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
