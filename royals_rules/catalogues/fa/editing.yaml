# Why a form's change to the text of a variant was not made.
editing:
  broken:
    message: "فرم نمی‌تواند فایلی را که متنش ایراد دارد تغییر دهد: {cause}"
    help: این خط را درست کنید، یا این تغییر را در متن انجام دهید
  unsafe:
    message: فرم نمی‌تواند {path!q} را بدون آسیب به بقیهٔ فایل تغییر دهد
    help: این تغییر را در متن انجام دهید
  no_such_place:
    message: فایل جایی برای {path!q} ندارد
    help: این تغییر را در متن انجام دهید
  bad_value:
    message: فرم نمی‌تواند این مقدار را در {path!q} بنویسد
    help: این تغییر را در متن انجام دهید
